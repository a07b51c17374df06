import type { Bet, SelectedLeg } from '#core/bet.ts';
import { BetType } from '#core/bet-type.ts';
import { gradeLine } from '#core/grading.ts';
import { LineResult, lineResultName } from '#core/leg.ts';
import { fail, type Outcome, succeed } from '#core/outcome.ts';
import { ratio } from '#core/rational.ts';
import { teasedLine } from '#core/teaser.ts';
import { CALC_CURRENCY } from './fields.ts';
import type { LegInput, SlipInput } from './input.ts';
import { type CalcRefusal, invalidInput, shorten } from './refusals.ts';

const BET_TYPES = {
  single: BetType.SINGLE,
  combo: BetType.COMBO,
  system: BetType.SYSTEM,
  ifbet: BetType.IFBET,
  reversebet: BetType.REVERSEBET,
  teaser: BetType.TEASER,
} as const;

/** Ignoring one of these on another type would hide a mistake. */
const TYPES_BY_FIELD: readonly (readonly [keyof SlipInput, readonly SlipInput['type'][]])[] = [
  ['mode', ['ifbet', 'reversebet']],
  ['sport', ['teaser']],
  ['points', ['teaser']],
];

/** A teaser pays by its table, so its legs need no odds. */
const UNUSED_PRICE = ratio(2);

function gradeLeg({ market, line, score }: LegInput, slip: SlipInput): LineResult | null {
  if (!market || line == null || !score) return null;

  return gradeLine(market, slip.points ? teasedLine(market, line, slip.points) : line, score);
}

function legFault(leg: LegInput, slip: SlipInput): string | null {
  const hasLine = leg.line != null;
  if ((leg.market || hasLine || leg.score) && !(leg.market && hasLine))
    return 'needs both "market" and "line"';
  if (leg.market !== 'handicap' && (leg.line ?? 0) < 0) return 'has a total below zero';

  const graded = gradeLeg(leg, slip);
  if (graded !== null && (leg.result ?? graded) !== graded) {
    return `has a "result" that differs from its score's, ${lineResultName(graded)}`;
  }
  if (slip.type !== 'teaser') return leg.odds ? null : 'needs "odds"';

  const isSplit = leg.result === LineResult.HALFWIN || leg.result === LineResult.HALFLOSE || leg.deadHeat;

  return isSplit ? 'is in a teaser, which has no half results or dead heats' : null;
}

function slipFault(slip: SlipInput): CalcRefusal | null {
  const stray = TYPES_BY_FIELD.find(([field, types]) => slip[field] != null && !types.includes(slip.type));
  if (stray) return invalidInput(`"${stray[0]}" is only for ${stray[1].join(' and ')}.`);

  if (slip.type === 'system' ? slip.stake != null : slip.stakes) {
    const message =
      'A system takes "stakes" by size, as in {"2":"1.00"}; every other type takes one "stake".';

    return { error: 'InvalidStakeException', message };
  }
  const size = Object.keys(slip.stakes ?? {}).find((key) => !/^(0|-?[1-9]\d*)(\.\d*[1-9])?$/.test(key));
  if (size !== undefined) {
    return { error: 'InvalidBetCombinationException', message: `A system has no size "${shorten(size)}".` };
  }

  if (slip.type === 'teaser' && !(slip.sport && /^\d+(\.\d+)?$/.test(slip.points ?? ''))) {
    return invalidInput('A teaser needs "sport" and "points", such as "basketball" and "4.5".');
  }

  for (const [index, leg] of slip.legs.entries()) {
    const fault = legFault(leg, slip);
    if (fault) return invalidInput(`Leg ${index + 1} ${fault}.`);
  }

  return null;
}

export function toBet(slip: SlipInput): Outcome<Bet<SelectedLeg>, CalcRefusal> {
  const fault = slipFault(slip);
  if (fault) return fail(fault);

  // A leg's number serves as each of its ids, except that legs which name one match share an id for it.
  const matchIds = new Map(slip.legs.map(({ match }, index) => [match, index + 1]));
  const legs = slip.legs.map(
    (leg, index): SelectedLeg => ({
      price: leg.odds ?? UNUSED_PRICE,
      result: leg.result ?? gradeLeg(leg, slip) ?? LineResult.PENDING,
      deadHeat: leg.deadHeat ?? undefined,
      isBanker: leg.banker ?? false,
      selection: {
        oddId: index + 1,
        marketId: index + 1,
        matchId: (leg.match ? matchIds.get(leg.match) : undefined) ?? index + 1,
        tournamentId: index + 1,
        isOutright: false,
        isLive: false,
        sport: slip.sport ?? '',
        line: { market: leg.market ?? 'handicap', value: leg.line ?? 0, isMain: true },
      },
    }),
  );

  return succeed({
    type: BET_TYPES[slip.type],
    currency: CALC_CURRENCY,
    legs,
    stakeMinor: slip.stake ?? undefined,
    stakesBySizeMinor: slip.stakes ?? undefined,
    mode: slip.mode ?? undefined,
    teaser: slip.sport && slip.points ? { sport: slip.sport, points: slip.points } : undefined,
    isFreeBet: slip.freeBet ?? false,
    coverMinor: slip.cover ?? undefined,
  });
}
