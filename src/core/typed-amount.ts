import { type AmountProblem, type Currency, formatAmount, MAX_AMOUNT_LENGTH, parseAmount } from './money.ts';
import { fail, type Outcome } from './outcome.ts';

export type TypedAmountProblem = AmountProblem | 'empty' | 'ambiguous';

// Not asked of Intl: some of the site's language codes are not real tags, and every runtime must agree.
const DECIMAL_COMMA_LANGUAGE = /^(de|es|fr|pt|ru)\b/i;

const FULL_WIDTH_OFFSET = 0xfee0;
const CURRENCY_SIGN = /^(?:[A-Z]{1,2}\$|\p{Sc})|\p{Sc}$/u;

const SPACE_GROUPS = /^[1-9]\d{0,2}(?:[\s'’]\d{3})+(?=[.,]\d*$|$)/;
const DOT_GROUPS = /^[1-9]\d{0,2}(?:\.\d{3})+(?=,\d*$|$)/;
const COMMA_GROUPS = /^[1-9](?:\d{0,2}(?:,\d{3})+|\d?(?:,\d\d)+,\d{3})(?=\.\d*$|$)/;
/** A thousand in one language and a little over one in another. */
const ONE_MARK_THEN_THREE_DIGITS = /^[1-9]\d{0,2}[.,]\d{3}$/;

function toHalfWidth(text: string): string {
  return text
    .replace(/[！-～]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_OFFSET))
    .replaceAll('。', '.');
}

function withoutCurrency(text: string, currency: Currency): string {
  return text
    .trim()
    .replace(CURRENCY_SIGN, '')
    .replace(RegExp(`^${currency}|${currency}$`, 'i'), '')
    .trim();
}

/** Reads an amount as a player writes it into minor units. What could be read two ways is never guessed. */
export function readTypedAmount(
  text: string,
  language: string,
  currency: Currency,
): Outcome<bigint, TypedAmountProblem> {
  const typed = withoutCurrency(toHalfWidth(text), currency);
  if (typed === '') return fail('empty');
  if (typed.length > MAX_AMOUNT_LENGTH) return fail('too-long');
  if (!/\d/.test(typed)) return fail('not-a-number');

  const hasDecimalComma = DECIMAL_COMMA_LANGUAGE.test(language);
  if (hasDecimalComma && ONE_MARK_THEN_THREE_DIGITS.test(typed)) return fail('ambiguous');

  const digitsOnly = (groups: string) => groups.replace(/\D/g, '');
  const ungrouped = typed
    .replace(hasDecimalComma ? DOT_GROUPS : COMMA_GROUPS, digitsOnly)
    .replace(SPACE_GROUPS, digitsOnly);

  const [, whole, mark, fraction] = /^(\d*)([.,]?)(\d*)$/.exec(ungrouped) ?? [];
  if (whole === undefined) {
    return fail((hasDecimalComma ? COMMA_GROUPS : DOT_GROUPS).test(typed) ? 'ambiguous' : 'not-a-number');
  }
  if (mark === ',' && fraction && !hasDecimalComma) return fail('ambiguous');

  return parseAmount((whole || '0') + (fraction ? `.${fraction}` : ''), currency);
}

/** What an amount field keeps of its text: no minus, no repeated dot and no 15th character. */
export function filterTypedAmount(text: string): string {
  const unsigned = toHalfWidth(text).replace(/[-−]/g, '').replace(/\.+/g, '.');
  // Dropping a dot from `1.000.000` would turn a million into one.
  const keepsDot = (index: number) =>
    index === unsigned.indexOf('.') || /(?:^|[^\d.])[1-9]\d{0,2}(?:\.\d{3})+$/.test(unsigned.slice(0, index));

  return unsigned
    .replace(/\./g, (dot, index: number) => (keepsDot(index) ? dot : ''))
    .slice(0, MAX_AMOUNT_LENGTH);
}

/** Text for an amount field that `readTypedAmount` reads back the same: in the language given, or else in any. */
export function writeTypedAmount(minor: bigint, currency: Currency, language = ''): string {
  const text = formatAmount(minor, currency)
    .replace(/(\.\d\d\d*?)0+$/, '$1')
    .replace(/\.00$/, '');
  const unambiguous = ONE_MARK_THEN_THREE_DIGITS.test(text) ? `${text}0` : text;

  return DECIMAL_COMMA_LANGUAGE.test(language) ? unambiguous.replace('.', ',') : unambiguous;
}
