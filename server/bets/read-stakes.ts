import type { BetRequest } from '#contract/routes/betslip.ts';
import { type AmountProblem, CURRENCY_PLACES, type Currency, parseAmount } from '#core/money.ts';
import { succeed } from '#core/outcome.ts';
import { type Answer, refuse } from '#server/refusal.ts';

export interface Stakes {
  readonly lineMinor: bigint | undefined;
  readonly bySizeMinor: Record<number, bigint>;
  /** By position among the selections. */
  readonly byLegMinor: readonly (bigint | undefined)[];
  readonly coverMinor: bigint | undefined;
}

/** Reads every stake field, whether or not the bet's type uses it. */
export function readStakes(request: BetRequest, currency: Currency): Answer<Stakes> {
  const explanations: Record<AmountProblem, string> = {
    'not-a-number': 'must be a positive amount, such as "10.00"',
    'too-precise': `has more decimal places than the ${CURRENCY_PLACES[currency]} of ${currency}`,
    'too-long': 'has too many digits',
  };
  const faults: string[] = [];

  function read(field: string, text: string | undefined): bigint | undefined {
    const amount = text === undefined ? succeed(undefined) : parseAmount(text, currency);
    if (!amount.ok) faults.push(`${field} ${explanations[amount.reason]}.`);

    return amount.ok ? amount.value : undefined;
  }

  const bySize = Object.entries(request.SystemStakes ?? {})
    .map(([size, text]) => [Number(size), read(`SystemStakes.${size}`, text) ?? 0n] as const)
    .filter(([, minor]) => minor > 0n);
  const stakes = {
    lineMinor: read('Stake', request.Stake),
    bySizeMinor: Object.fromEntries(bySize),
    byLegMinor: request.Selections.map(({ Stake }, position) => read(`Selections.${position}.Stake`, Stake)),
    coverMinor: read('InsuranceCover', request.InsuranceCover),
  };

  return faults[0] === undefined ? succeed(stakes) : refuse('InvalidStakeException', faults[0]);
}
