import type { ChainMode } from './bet.ts';
import { MAX_SINGLES } from './check-legs.ts';
import type { OddsChangePolicy } from './odds-change.ts';
import type { Thousandths } from './price.ts';
import type { BetRefusal } from './refusal.ts';
import type { Selection } from './selection.ts';

export const SLIP_TABS = ['single', 'combo', 'system', 'ifbet', 'reversebet', 'teaser'] as const;
export type SlipTab = (typeof SLIP_TABS)[number];

/** A stake's place on the slip: a single's by its odd id, a system's by its size, or a whole tab's. */
export type StakeField = `single:${number}` | `system:${number}` | Exclude<SlipTab, 'single' | 'system'>;
export type AmountField = StakeField | 'cover';

/** `label` is whatever the page needs to show the selection; the engine never reads it. */
export interface OfferedSelection<Label> extends Selection {
  readonly price: Thousandths;
  readonly label: Label;
}

export interface SlipSelection<Label> extends OfferedSelection<Label> {
  /** The last price that the player, or their policy, agreed to. */
  readonly acceptedPrice: Thousandths;
  readonly isAvailable: boolean;
  readonly isBanker: boolean;
}

export interface FreeBetToken {
  readonly id: number;
  /** Decimal text. It is the bet's stake. */
  readonly amount: string;
}

/** Plain JSON, so that a page can store it. */
export interface Slip<Label> {
  readonly selections: readonly SlipSelection<Label>[];
  readonly tab: SlipTab;
  /** As typed. An empty cover means the whole stake. */
  readonly amounts: Readonly<Partial<Record<AmountField, string>>>;
  readonly mode: ChainMode;
  /** Null, or points that the sport does not offer, mean the first on offer. */
  readonly teaserPoints: string | null;
  readonly policy: OddsChangePolicy;
  readonly isInsured: boolean;
  readonly freeBet: FreeBetToken | null;
}

export function emptySlip<Label>(policy: OddsChangePolicy): Slip<Label> {
  return {
    selections: [],
    tab: 'single',
    amounts: {},
    mode: 'action',
    teaserPoints: null,
    policy,
    isInsured: false,
    freeBet: null,
  };
}

/** Why adding this outcome would leave the slip as it is; null if it would be added. */
export function addRefusal({ selections }: Slip<unknown>, oddId: number): BetRefusal | null {
  if (selections.some((selection) => selection.oddId === oddId)) {
    return { name: 'LineAlreadyAddedException', cause: 'repeated-leg', oddIds: [oddId] };
  }

  return selections.length >= MAX_SINGLES
    ? { name: 'MaximumAllowedSelectionsExceededException', cause: 'too-many-legs', limit: MAX_SINGLES }
    : null;
}

/** Whether the open tab can be a free bet or insured. Elsewhere those two choices are kept but do nothing. */
export function slipTakesExtras({ tab, selections }: Slip<unknown>): boolean {
  return tab === 'combo' || (tab === 'single' && selections.length === 1);
}
