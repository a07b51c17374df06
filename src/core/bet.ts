import { BetType } from './bet-type.ts';
import type { Leg } from './leg.ts';
import type { Currency } from './money.ts';
import type { Selection } from './selection.ts';

/** Whether a refunded leg carries an if-bet's chain on (`action`) or ends it. */
export type ChainMode = 'action' | 'win-only';

export interface Teaser {
  readonly sport: string;
  readonly points: string;
}

export interface BetLeg extends Leg {
  readonly isBanker?: boolean | undefined;
  /** Among multiple singles, this leg's own stake. */
  readonly stakeMinor?: bigint | undefined;
}

/** Checking a bet needs to know what each leg is on; pricing it does not. */
export interface SelectedLeg<Chosen extends Selection = Selection> extends BetLeg {
  readonly selection: Chosen;
}

export interface Bet<OfLeg extends BetLeg = BetLeg> {
  readonly type: BetType;
  readonly currency: Currency;
  /** In the order that an if-bet plays them. */
  readonly legs: readonly OfLeg[];
  /** For each line. Systems and multiple singles do not read it. */
  readonly stakeMinor?: bigint | undefined;
  /** A system's stake for each line, by how many non-bankers the line has. */
  readonly stakesBySizeMinor?: Readonly<Record<number, bigint>> | undefined;
  readonly mode?: ChainMode | undefined;
  readonly teaser?: Teaser | undefined;
  readonly isFreeBet?: boolean | undefined;
  /** Present on an insured bet. */
  readonly coverMinor?: bigint | undefined;
}

/** The tickets that a bet becomes: a single for each leg of multiple singles, otherwise the bet itself. */
export function splitIntoTickets<OfLeg extends BetLeg>(bet: Bet<OfLeg>): Bet<OfLeg>[] {
  if (bet.type !== BetType.MULTIPLE_SINGLES) return [bet];

  return bet.legs.map((leg) => ({
    type: BetType.SINGLE,
    currency: bet.currency,
    legs: [leg],
    stakeMinor: leg.stakeMinor,
  }));
}

/** Whether a bet of this type can be a free bet, or insured. */
export function takesExtras(type: BetType): boolean {
  return type === BetType.SINGLE || type === BetType.COMBO;
}
