import type { Match } from '#contract/match.ts';
import { t } from './i18n.ts';
import { errorDialogStore } from './overlays.ts';
import { createSavedStore } from './saved-store.ts';

export const MAX_PINS = 48;

/** A match in the multi-view. */
export interface Pin {
  readonly matchId: number;
  /** For when the match has left both the feed and the results. */
  readonly name: string;
  /** Without one the card shows the main market. */
  readonly market?: ChosenMarket;
}

/** Lines come and go, so a choice also says what would be the next best. */
export interface ChosenMarket {
  readonly id: number;
  readonly family: string;
  readonly line: number;
}

export const pinsStore = createSavedStore<readonly Pin[]>('pitchside.pins.v1', (stored) =>
  (stored ?? []).filter((pin) => Number.isInteger(pin?.matchId) && typeof pin.name === 'string'),
);

/** Puts the match at a place, by default the last. One that is pinned already moves there. */
export function pin({ ID, Name }: Pick<Match, 'ID' | 'Name'>, place = MAX_PINS): void {
  const pins = pinsStore.get();
  const others = pins.filter(({ matchId }) => matchId !== ID);
  const own = pins.find(({ matchId }) => matchId === ID) ?? { matchId: ID, name: Name };

  if (others.length >= MAX_PINS) errorDialogStore.set(t('pin.full', { count: MAX_PINS }));
  else pinsStore.save(others.toSpliced(Math.max(0, place), 0, own));
}

export function unpin(...matchIds: number[]): void {
  pinsStore.save(pinsStore.get().filter(({ matchId }) => !matchIds.includes(matchId)));
}

export function chooseMarket(matchId: number, market: ChosenMarket): void {
  pinsStore.save(pinsStore.get().map((one) => (one.matchId === matchId ? { ...one, market } : one)));
}
