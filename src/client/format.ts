import type { Balance } from '#contract/routes/user.ts';
import { formatOdds } from '#core/format-odds.ts';
import { CURRENCY_PLACES, type Currency, formatAmount, parseAmount } from '#core/money.ts';
import { exactPrice, isPrice, parsePrice, type Thousandths } from '#core/price.ts';
import type { Rational } from '#core/rational.ts';
import { languageTag } from './i18n.ts';
import { useSetting } from './settings.ts';

const amountFormats = new Map<Currency, Intl.NumberFormat>();
let plainFormat: Intl.NumberFormat | undefined;
let signedFormat: Intl.NumberFormat | undefined;

/** Minor units or the wire's decimal text, as `1,000.00`. `Intl` reads the text exactly. */
export function showAmount(amount: bigint | string, currency: Currency): string {
  const format =
    amountFormats.get(currency) ??
    new Intl.NumberFormat(languageTag, {
      minimumFractionDigits: 2,
      maximumFractionDigits: Math.max(2, CURRENCY_PLACES[currency]),
    });
  amountFormats.set(currency, format);

  return format.format((typeof amount === 'bigint' ? formatAmount(amount, currency) : amount) as `${number}`);
}

export function showMoney(amount: bigint | string, currency: Currency): string {
  return `${showAmount(amount, currency)} ${currency}`;
}

/** For amounts that the server sent. A balance can be negative, after a correction. */
export function minorOf(amount: string, currency: Currency): bigint {
  const parsed = parseAmount(amount.replace('-', ''), currency);
  const minor = parsed.ok ? parsed.value : 0n;

  return amount.startsWith('-') ? -minor : minor;
}

export function bonusMinorOf({ Balance, TotalBalance, Currency }: Balance): bigint {
  return minorOf(TotalBalance, Currency) - minorOf(Balance, Currency);
}

/** What can be staked. A debt in bonus money is never taken from cash. */
export function spendableOf(balance: Balance): string {
  return bonusMinorOf(balance) > 0n ? balance.TotalBalance : balance.Balance;
}

export function showPercent(percent: number | string): string {
  return (Number(percent) / 100).toLocaleString(languageTag, { style: 'percent', maximumFractionDigits: 2 });
}

export function showNumber(value: number): string {
  plainFormat ??= new Intl.NumberFormat(languageTag);

  return plainFormat.format(value);
}

export function showSigned(value: number): string {
  signedFormat ??= new Intl.NumberFormat(languageTag, { signDisplay: 'exceptZero' });

  return signedFormat.format(value);
}

/** Shows a price in the player's format: thousandths, the wire's decimal text, or an exact product. */
export function useShowOdds(): (price: Thousandths | string | Rational) => string {
  const format = useSetting('oddsFormat');

  return (price) => {
    if (typeof price === 'object') return formatOdds(price, format);

    const thousandths = typeof price === 'string' ? (parsePrice(price) ?? 0) : price;
    return isPrice(thousandths) ? formatOdds(exactPrice(thousandths), format) : '–';
  };
}
