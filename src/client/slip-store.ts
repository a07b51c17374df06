import { BOOK_KINDS, type BookKind } from '#contract/channels.ts';
import { MatchType } from '#contract/match.ts';
import type { SelectionTerms } from '#contract/tickets.ts';
import { DEFAULT_ODDS_CHANGE_POLICY, OddsChangePolicy } from '#core/odds-change.ts';
import { isPrice, type Thousandths } from '#core/price.ts';
import { emptySlip, type OfferedSelection, SLIP_TABS, type Slip, type SlipSelection } from '#core/slip.ts';
import type { SelectionUpdate, SlipAction } from '#core/slip-actions.ts';
import { reduceSlip } from '#core/slip-reducer.ts';
import { selectionOf } from '#feed/selection-terms.ts';
import { type Check, flag, optional, shape, text, whole } from '#feed/shape.ts';
import { areSelectionTerms } from '#feed/term-shapes.ts';
import { watchFeed } from './feed/feed.ts';
import { createSavedStore } from './saved-store.ts';

export interface SlipLabel {
  readonly terms: SelectionTerms;
  readonly book: BookKind;
}

export type PageSlip = Slip<SlipLabel>;
export type PageSelection = SlipSelection<SlipLabel>;

const oneOf =
  (values: readonly unknown[]): Check =>
  (value) =>
    values.includes(value);

const isSelection = shape({
  isBanker: flag,
  label: shape({ terms: areSelectionTerms, book: oneOf(BOOK_KINDS) }),
});

const CHOICES = {
  mode: oneOf(['action', 'win-only']),
  teaserPoints: optional(text),
  policy: oneOf(Object.values(OddsChangePolicy)),
  isInsured: flag,
  freeBet: optional(shape({ id: whole, amount: text })),
};

export const slipStore = createSavedStore<PageSlip>('pitchside.slip.v1', (stored) => {
  const empty = emptySlip<SlipLabel>(DEFAULT_ODDS_CHANGE_POLICY);
  if (!stored || !SLIP_TABS.includes(stored.tab)) return empty;

  // A stored price is only a memory until the feed confirms it.
  const selections = stored.selections
    .filter(isSelection)
    .filter(({ price, acceptedPrice }) => isPrice(price) && isPrice(acceptedPrice))
    .map((selection) => ({ ...selection, ...selectionOf(selection.label.terms), isAvailable: false }));
  const amounts = Object.fromEntries(
    Object.entries(stored.amounts).filter(([, text]) => typeof text === 'string'),
  );

  const damaged = (Object.keys(CHOICES) as (keyof typeof CHOICES)[]).filter(
    (name) => !CHOICES[name](stored[name]),
  );
  const defaults = Object.fromEntries(damaged.map((name) => [name, empty[name]]));

  return { ...empty, ...stored, ...defaults, selections, amounts };
});

export function offeredSelection(label: SlipLabel, price: Thousandths): OfferedSelection<SlipLabel> {
  return { ...selectionOf(label.terms), price, label };
}

export function changeSlip(...actions: SlipAction<SlipLabel>[]): void {
  slipStore.save(actions.reduce(reduceSlip, slipStore.get()));
}

/** Brings back a placed slip with its stakes, beside whatever was left on the current one. */
export function restoreSlip(earlier: PageSlip): void {
  const { selections, policy } = slipStore.get();
  const others = selections.filter(({ oddId }) => earlier.selections.every((each) => each.oddId !== oddId));
  const restored = earlier.selections.map((selection) => ({ ...selection, isAvailable: false }));

  slipStore.save({ ...earlier, policy, selections: [...restored, ...others] });
}

/** Keeps each selection's price and availability up with the feed, wherever the player is on the site. */
export function followSlipPrices(): void {
  const followers = new Map<number, Follower>();

  // The feed's news is not saved: each tab gets its own, and they would only overwrite each other.
  function review(): void {
    const slip = slipStore.get();

    for (const [oddId, follower] of followers) {
      if (slip.selections.some((selection) => selection.oddId === oddId)) continue;
      follower.stop();
      followers.delete(oddId);
    }
    for (const selection of slip.selections) {
      if (!followers.has(selection.oddId)) followers.set(selection.oddId, follow(selection, review));
    }

    const updates = [...followers.values()].map(
      (follower) => ({ type: 'update', ...follower.read() }) as const,
    );
    slipStore.set(updates.reduce(reduceSlip<SlipLabel>, slip));
  }

  slipStore.subscribe(review);
  review();
}

interface Follower {
  read(): SelectionUpdate;
  stop(): void;
}

function follow({ oddId, matchId, marketId, label, line }: PageSelection, onChange: () => void): Follower {
  const odd = watchFeed(onChange, 'odd', matchId, label.book, oddId);
  const match = watchFeed(onChange, 'match', matchId);
  const markets =
    line && watchFeed(onChange, 'markets', matchId, label.book === 'preview' ? 'preview' : 'all');

  return {
    read() {
      const entry = match.read();
      const market = markets?.read()?.find(({ ID }) => ID === marketId);
      // Another database behind the same address gives the same ids to other matches.
      const isSameMatch = entry?.Name === label.terms.Match.Name;

      return {
        oddId,
        price: isSameMatch ? odd.read()?.price : undefined,
        isAvailable: isSameMatch && odd.read()?.availability === 'open',
        isLive: entry ? entry.Type === MatchType.LIVE : undefined,
        isMainLine: market && (market.MarketSpecifications.IsMainLine ?? false),
      };
    },
    stop() {
      for (const watch of [odd, match, markets]) watch?.stop();
    },
  };
}
