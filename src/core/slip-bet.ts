import type { Bet, SelectedLeg, Teaser } from './bet.ts';
import { BetType } from './bet-type.ts';
import type { HouseRules } from './house-rules.ts';
import { LineResult } from './leg.ts';
import { type Currency, parseAmount } from './money.ts';
import { exactPrice } from './price.ts';
import { type AmountField, type Slip, type SlipSelection, slipTakesExtras } from './slip.ts';
import { systemSizes } from './system.ts';
import { teaserObstacle, teaserPointsOnOffer } from './teaser.ts';
import { readTypedAmount, type TypedAmountProblem } from './typed-amount.ts';

export interface SlipContext {
  readonly language: string;
  readonly currency: Currency;
  readonly rules: HouseRules;
  /** Unknown for a visitor. */
  readonly balanceMinor?: bigint | undefined;
  readonly isInProgress?: boolean | undefined;
  /** Supposed results by odd id. They change the quoted payout, never the bet to send. */
  readonly whatIf?: Readonly<Record<number, LineResult>> | undefined;
}

export type SlipBet<Label> = Bet<SelectedLeg<SlipSelection<Label>>>;

export interface UnreadableAmount {
  readonly field: AmountField;
  readonly problem: Exclude<TypedAmountProblem, 'empty'>;
}

/** The sport is that of the first selection that can be teased. */
function slipTeaser({ selections, teaserPoints }: Slip<unknown>, rules: HouseRules): Teaser | undefined {
  const sport = selections.find((selection) => !teaserObstacle(selection, rules))?.sport ?? '';
  const offered = teaserPointsOnOffer(rules, sport);
  const points = offered.find((each) => each === teaserPoints) ?? offered[0];

  return points === undefined ? undefined : { sport, points };
}

/** The bet that the open tab describes, finished or not. An amount that cannot be read counts as none. */
export function draftBet<Label>(
  slip: Slip<Label>,
  { language, currency, rules }: SlipContext,
): { bet: SlipBet<Label>; unreadable: UnreadableAmount[] } {
  const unreadable: UnreadableAmount[] = [];
  const read = (field: AmountField, whenEmptyMinor = 0n) => {
    const amount = readTypedAmount(slip.amounts[field] ?? '', language, currency);
    if (amount.ok) return amount.value;
    if (amount.reason !== 'empty') unreadable.push({ field, problem: amount.reason });

    return amount.reason === 'empty' ? whenEmptyMinor : 0n;
  };

  const legs = slip.selections.map((selection) => ({
    selection,
    price: exactPrice(selection.price),
    result: LineResult.PENDING,
    isBanker: slip.tab === 'system' && selection.isBanker,
  }));

  const stakeWithExtras = (field: AmountField) => {
    if (slip.freeBet) {
      const token = parseAmount(slip.freeBet.amount, currency);

      return { stakeMinor: token.ok ? token.value : 0n, isFreeBet: true };
    }
    const stakeMinor = read(field);

    return slip.isInsured ? { stakeMinor, coverMinor: read('cover', stakeMinor) } : { stakeMinor };
  };

  const singles = () => {
    const [only] = legs;
    if (only && slipTakesExtras(slip)) {
      return { type: BetType.SINGLE, ...stakeWithExtras(`single:${only.selection.oddId}`) };
    }

    // A selection without a stake is left out, unless none has one yet.
    const all = legs.map((leg) => ({ ...leg, stakeMinor: read(`single:${leg.selection.oddId}`) }));
    const staked = all.filter(({ stakeMinor }) => stakeMinor > 0n);
    if (staked.length === 1) return { type: BetType.SINGLE, legs: staked, stakeMinor: staked[0]?.stakeMinor };

    return { type: BetType.MULTIPLE_SINGLES, legs: staked.length > 0 ? staked : all };
  };

  const system = () => {
    const stakes = systemSizes(legs).map(({ size }) => [size, read(`system:${size}`)] as const);

    return {
      type: BetType.SYSTEM,
      stakesBySizeMinor: Object.fromEntries(stakes.filter(([, minor]) => minor > 0n)),
    };
  };

  const termsByTab = {
    single: singles,
    combo: () => ({ type: BetType.COMBO, ...stakeWithExtras('combo') }),
    system,
    ifbet: () => ({ type: BetType.IFBET, stakeMinor: read('ifbet'), mode: slip.mode }),
    reversebet: () => ({ type: BetType.REVERSEBET, stakeMinor: read('reversebet'), mode: slip.mode }),
    teaser: () => ({ type: BetType.TEASER, stakeMinor: read('teaser'), teaser: slipTeaser(slip, rules) }),
  };

  return { bet: { currency, legs, ...termsByTab[slip.tab]() }, unreadable };
}
