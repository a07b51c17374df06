import type { Bet, SelectedLeg } from '#core/bet.ts';
import { BetType } from '#core/bet-type.ts';
import { oracleLines, oracleStake } from './oracle.ts';

const LEG_COUNTS: Record<BetType, [number, number]> = {
  [BetType.SINGLE]: [1, 1],
  [BetType.MULTIPLE_SINGLES]: [1, 50],
  [BetType.COMBO]: [2, 30],
  [BetType.SYSTEM]: [3, 10],
  [BetType.IFBET]: [2, 10],
  [BetType.REVERSEBET]: [2, 10],
  [BetType.TEASER]: [2, 8],
};
const TEASER_POINTS: Record<string, string[]> = {
  basketball: ['4', '4.5', '5'],
  'american-football': ['6', '6.5', '7'],
};

/** The oracle's word on whether the default rules allow a bet in euros. */
export function isAdmissible(bet: Bet<SelectedLeg>): boolean {
  const { type, legs, teaser, coverMinor } = bet;
  const [fewest, most] = LEG_COUNTS[type];
  if (legs.length < fewest || legs.length > most) return false;
  if (type === BetType.MULTIPLE_SINGLES) {
    return legs.every((leg) =>
      isAdmissible({ ...bet, type: BetType.SINGLE, legs: [leg], stakeMinor: leg.stakeMinor }),
    );
  }

  const selections = legs.map(({ selection }) => selection);
  const outrights = selections.filter(({ isOutright }) => isOutright);
  const isPlain = type === BetType.SINGLE || type === BetType.COMBO;
  const nonBankers = legs.filter(({ isBanker }) => !isBanker).length;
  const lines = oracleLines(type === BetType.TEASER ? { ...bet, type: BetType.COMBO } : bet);

  return [
    new Set(selections.map(({ matchId }) => matchId)).size === legs.length,
    outrights.every(
      (outright) => selections.filter((each) => each.tournamentId === outright.tournamentId).length === 1,
    ),
    outrights.length === 0 || isPlain || type === BetType.SYSTEM,
    type === BetType.SYSTEM ? nonBankers >= 2 : nonBankers === legs.length,
    Object.keys(bet.stakesBySizeMinor ?? {}).every((size) => Number(size) <= nonBankers),
    lines.length >= 1 && lines.length <= 252,
    lines.every(({ stakeMinor }) => stakeMinor >= 10n) && oracleStake(bet) <= 1_000_000n,
    !bet.isFreeBet || (isPlain && coverMinor === undefined),
    coverMinor === undefined || (isPlain && coverMinor > 0n && coverMinor <= (bet.stakeMinor ?? 0n)),
    type !== BetType.TEASER ||
      selections.every(
        ({ sport, line, isLive }) =>
          sport === teaser?.sport &&
          TEASER_POINTS[sport]?.includes(teaser.points) &&
          !isLive &&
          line?.isMain &&
          line.value % 0.5 === 0,
      ),
  ].every(Boolean);
}
