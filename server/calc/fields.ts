import { z } from 'zod';
import { LineResult } from '#core/leg.ts';
import { type Currency, MAX_AMOUNT_LENGTH, parseAmount } from '#core/money.ts';
import { parseWrittenOdds } from '#core/parse-odds.ts';

/** Slips name no currency; this one gives their amounts two places. */
export const CALC_CURRENCY: Currency = 'EUR';

const MAX_COUNT = 100_000;

const AMOUNT_PROBLEMS = {
  'not-a-number': 'must be a plain amount such as "10.50", without a sign or commas',
  'too-precise': 'has more than two decimal places',
  'too-long': `is longer than ${MAX_AMOUNT_LENGTH} characters`,
} as const;

/** A JSON number stands for the digits that it was written with. */
export const text = z
  .union([z.string(), z.number()], 'must be text or a number')
  .transform((value) => String(value).trim());

/** Text that `read` turns into a value, or into the words that say what is wrong with it. */
function readWith<Value extends object | bigint | number>(read: (written: string) => Value | string) {
  return text.transform((written, context) => {
    const value = read(written);
    if (typeof value !== 'string') return value;

    context.addIssue({ code: 'custom', message: value, input: written });
    return z.NEVER;
  });
}

export function oneOf<const Name extends string>(names: readonly Name[]) {
  return text.transform((written, context) => {
    const name = names.find((each) => each.toLowerCase() === written.toLowerCase());
    if (name !== undefined) return name;

    context.addIssue({ code: 'custom', message: `must be one of ${names.join(', ')}`, input: written });
    return z.NEVER;
  });
}

export const flag = z.boolean('must be true or false').nullish();

export const amount = readWith((written) => {
  const minor = parseAmount(written, CALC_CURRENCY);

  return minor.ok ? minor.value : AMOUNT_PROBLEMS[minor.reason];
});

export const odds = readWith((written) => {
  const price = parseWrittenOdds(written);

  return price.ok
    ? price.value
    : 'must be decimal odds above 1, American from -100 down or +100 up, or a fraction';
});

export const result = oneOf(Object.keys(LineResult) as (keyof typeof LineResult)[]).transform(
  (name) => LineResult[name],
);

export const line = readWith((written) =>
  /^[-+]?\d{1,6}(\.(25|5|75|0)0*)?$/.test(written)
    ? Number(written)
    : 'must be a multiple of 0.25, such as "-0.75"',
);

export function count(least: number) {
  return readWith((written) =>
    /^\d+$/.test(written) && Number(written) >= least && Number(written) <= MAX_COUNT
      ? Number(written)
      : `must be a whole number from ${least} to ${MAX_COUNT}`,
  );
}
