import { CURRENCY_PLACES, type Currency, formatAmount } from '#core/money.ts';
import { languageTag } from './launch.ts';

const brief = new Intl.NumberFormat(languageTag, { notation: 'compact', maximumSignificantDigits: 4 });

/** Minor units or the wire's decimal text, as `1,000.00 EUR`. */
export function showMoney(amount: bigint | string, currency: Currency): string {
  const format = new Intl.NumberFormat(languageTag, {
    minimumFractionDigits: 2,
    maximumFractionDigits: CURRENCY_PLACES[currency],
  });
  const text = typeof amount === 'bigint' ? formatAmount(amount, currency) : amount;

  return `${format.format(text as `${number}`)} ${currency}`;
}

/** Short enough for a chip: `2.5K`, and `5m` or `50µ` for thousandths and millionths of a coin. */
export function showBriefly(minor: bigint, currency: Currency): string {
  const amount = Number(formatAmount(minor, currency));
  if (amount >= 0.1) return brief.format(amount);

  return amount >= 0.001 ? `${brief.format(amount * 1e3)}m` : `${brief.format(amount * 1e6)}µ`;
}
