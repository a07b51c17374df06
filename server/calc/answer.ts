import { checkBet } from '#core/check-bet.ts';
import { DEFAULT_HOUSE_RULES } from '#core/default-rules.ts';
import { formatOdds } from '#core/format-odds.ts';
import type { HouseRules } from '#core/house-rules.ts';
import { formatAmount } from '#core/money.ts';
import { ODDS_FORMATS, type OddsFormat } from '#core/odds-format.ts';
import { fail, type Outcome, succeed } from '#core/outcome.ts';
import { parseOdds } from '#core/parse-odds.ts';
import { priceBet } from '#core/price-bet.ts';
import { CALC_CURRENCY } from './fields.ts';
import { oddsInput, type SlipInput, slipInput, typedInput } from './input.ts';
import { type CalcRefusal, invalidInput, refuseBet, refuseShape, shorten } from './refusals.ts';
import { toBet } from './to-bet.ts';

export type Answer = Outcome<Readonly<Record<string, string | number>>, CalcRefusal>;

const VALID_ODDS: Record<OddsFormat, string> = {
  decimal: 'a number above 1',
  american: 'from -100 down or +100 up',
  fractional: 'a fraction above zero, such as 5/2',
  hongkong: 'a number above 0',
  indonesian: 'from -1 down or 1 up',
  malay: 'from -1 to 1, but not 0',
};

function written(minor: bigint): string {
  return formatAmount(minor, CALC_CURRENCY);
}

/** The default tables, without stake limits, and with a cap or a bonus only where the slip asks. */
function rulesFor({ maxPayout, bonus }: SlipInput): HouseRules {
  const { accumulatorBonus } = DEFAULT_HOUSE_RULES;
  // Whole units are written without places, or the longest caps would outgrow an amount's length.
  const cap = maxPayout ? written(maxPayout).replace(/\.?0{1,2}$/, '') : null;

  return {
    ...DEFAULT_HOUSE_RULES,
    limits: { [CALC_CURRENCY]: { minStake: null, maxStake: null, maxPayout: cap } },
    accumulatorBonus: bonus ? accumulatorBonus : { ...accumulatorBonus, percentByWins: {} },
  };
}

function answerOdds(input: unknown): Answer {
  const parsed = oddsInput.safeParse(input);
  if (!parsed.success) return fail(refuseShape(parsed.error, input));

  const { format, value } = parsed.data;
  const price = parseOdds(value, format);
  if (!price.ok)
    return fail(invalidInput(`"${shorten(value)}" is not ${format} odds, which are ${VALID_ODDS[format]}.`));

  return succeed(Object.fromEntries(ODDS_FORMATS.map((each) => [each, formatOdds(price.value, each)])));
}

function answerSlip(input: unknown): Answer {
  const parsed = slipInput.safeParse(input);
  if (!parsed.success) return fail(refuseShape(parsed.error, input));

  const bet = toBet(parsed.data);
  if (!bet.ok) return bet;

  const rules = rulesFor(parsed.data);
  const [refusal] = checkBet(bet.value, rules);
  if (refusal) return fail(refuseBet(refusal));

  const figures = priceBet(bet.value, rules);

  return succeed({
    lines: figures.lineCount,
    totalStake: written(figures.totalStakeMinor),
    payout: written(figures.payoutMinor),
    ...(bet.value.coverMinor !== undefined && { premium: written(figures.premiumMinor) }),
  });
}

/** The answer to one parsed JSON value. */
export function answer(input: unknown): Answer {
  const typed = typedInput.safeParse(input);
  if (!typed.success) return fail(refuseShape(typed.error, input));

  return typed.data.type === 'odds' ? answerOdds(input) : answerSlip(input);
}
