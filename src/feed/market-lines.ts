import { type MarketDefinition, type OddDefinition, MarketType as Type } from '#contract/market.ts';

/** The three kinds of market that have a column in lists. */
export const MAIN_KINDS = ['winner', 'handicap', 'total'] as const;
export type MainKind = (typeof MAIN_KINDS)[number];

const TYPES: Record<MainKind, readonly Type[]> = {
  winner: [Type.WINNER_2_WAY, Type.WINNER_3_WAY],
  handicap: [
    Type.ASIAN_HANDICAP,
    Type.HANDICAP,
    Type.GAME_HANDICAP,
    Type.POINT_HANDICAP,
    Type.MAP_HANDICAP,
    Type.ROUND_HANDICAP,
    Type.KILL_HANDICAP,
  ],
  total: [
    Type.TOTAL,
    Type.TOTAL_GAMES,
    Type.TOTAL_POINTS,
    Type.TOTAL_MAPS,
    Type.TOTAL_ROUNDS,
    Type.TOTAL_KILLS,
    Type.TOTAL_CORNERS,
    Type.TOTAL_CARDS,
  ],
};

export function mainKindOf({ MarketSpecifications }: MarketDefinition): MainKind | undefined {
  return MAIN_KINDS.find((kind) => TYPES[kind].includes(MarketSpecifications.Type));
}

/** A source may state a line once, for the market. The away side's handicap is then the opposite. */
export function lineOf(market: MarketDefinition, { Outcome, SpecialBetValue }: OddDefinition): number | null {
  const { Line } = market.MarketSpecifications;
  if (SpecialBetValue !== null || Line === undefined || Outcome === null) return SpecialBetValue;
  if (mainKindOf(market) === 'handicap') return Outcome === 'away' ? 0 - Line : Line;

  return Outcome.split('/').some(isTotalKey) ? Line : null;
}

export function isTotalKey(key: string): boolean {
  return key === 'over' || key === 'under';
}
