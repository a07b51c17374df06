import { type Draw, type GameRules, type RevealRules, revealGame } from './rules.ts';

/** What a game's rules tell of one spot. */
export interface SpotTerms {
  /** A win pays this to 1. */
  readonly odds: number;
  /** In stake units. */
  readonly limit: number;
  readonly returnPercent: string;
}

export interface OddsSpot<Result> extends SpotTerms {
  /** How many times the odds are won: 0 for a loss, and true for once. */
  wins(result: Result): boolean | number;
  /** The percentage of the stake that comes back without a win. */
  refundPercent?(result: Result): number;
}

export interface OddsRules<Result, Spot extends string> extends RevealRules<Result>, GameRules<Result> {
  readonly spots: Readonly<Record<Spot, OddsSpot<Result>>>;
}

/** A game without moves whose spots pay fixed odds. `returnPercent` is that of its main bet. */
export function oddsGame<Result, Spot extends string>(
  returnPercent: string,
  spots: Readonly<Record<Spot, OddsSpot<Result>>>,
  reveal: (draw: Draw) => Result,
): OddsRules<Result, Spot> {
  const byName = new Map(Object.entries<OddsSpot<Result>>(spots));

  function payout(spot: string, stake: bigint, result: Result): bigint {
    const terms = byName.get(spot);
    if (!terms) return 0n;

    const wins = Number(terms.wins(result));
    const percent = wins > 0 ? 100 + wins * Math.round(terms.odds * 100) : terms.refundPercent?.(result);
    return (stake * BigInt(percent ?? 0)) / 100n;
  }

  return {
    ...revealGame({ returnPercent, limitOf: (spot) => byName.get(spot)?.limit, reveal, payout }),
    spots,
  };
}
