import type { BonusTerms } from '#contract/bonuses.ts';
import type { BonusCodeInput } from '#contract/routes/bonuses.ts';
import type { SlotName } from '#core/games/slot-machines.ts';
import { type Currency, formatAmount, parseAmount } from '#core/money.ts';
import { succeed } from '#core/outcome.ts';
import { parsePrice } from '#core/price.ts';
import { type Answer, refuseField } from '#server/refusal.ts';

/** What stands for one euro in an offer. These are round figures, as in the stake limits, and not rates. */
const EURO_EQUIVALENTS: Readonly<Record<Currency, string>> = {
  EUR: '1',
  USD: '1',
  USDTE: '1',
  USDTT: '1',
  BRL: '5',
  MXN: '20',
  ARS: '1000',
  INR: '100',
  RUB: '100',
  mBTC: '0.01',
  BTC: '0.00001',
  ETH: '0.0004',
  LTC: '0.01',
  BCH: '0.002',
  DOGE: '5',
  NEO: '0.1',
};

const HOUSE_SLOT: SlotName = 'orchard-bells';
const USUAL_MIN_DEPOSIT = '10';
const MOST_CENTS = 1_000_000n;
const USUAL_CONTRIBUTION = { sport: 100, casino: 50, 'virtual-sport': 50, lotto: 50, 'live-casino': 10 };

/** For an amount that was checked when its terms were made. */
export function minorOf(text: string, currency: Currency): bigint {
  const amount = parseAmount(text, currency);
  if (!amount.ok) throw new Error(`${text} is not an amount of ${currency}.`);

  return amount.value;
}

export function euroEquivalent(currency: Currency): bigint {
  return minorOf(EURO_EQUIVALENTS[currency], currency);
}

/** An offer's terms, which are in EUR, as a player with this currency gets them. */
export function termsIn(terms: BonusTerms, currency: Currency): BonusTerms {
  const convert = (euros: string): string =>
    formatAmount((minorOf(euros, 'EUR') * euroEquivalent(currency)) / 100n, currency);

  return {
    ...terms,
    Currency: currency,
    Amount: convert(terms.Amount),
    MinDeposit: terms.MinDeposit && convert(terms.MinDeposit),
  };
}

export function readTerms(input: Omit<BonusCodeInput, 'Code'>): Answer<BonusTerms> {
  const { Kind, IsFirstDepositOnly, MinPrice, ValidDays } = input;
  const isMatch = Kind === 'deposit-match';
  const leastDeposit = input.MinDeposit ?? (isMatch || IsFirstDepositOnly ? USUAL_MIN_DEPOSIT : null);

  const amount = readEuros('Amount', input.Amount);
  if (!amount.ok) return amount;
  const deposit = leastDeposit === null ? succeed(null) : readEuros('MinDeposit', leastDeposit);
  if (!deposit.ok) return deposit;
  if (parsePrice(MinPrice) === null) return refuseField('MinPrice', 'expected a decimal price above 1');

  const { Contribution = USUAL_CONTRIBUTION, WageringMultiple: Multiple } = input;
  if (!Object.values(Contribution).some((percent) => percent > 0))
    return refuseField('Contribution', 'some product must count towards wagering');

  return succeed({
    Kind,
    Currency: 'EUR',
    Amount: amount.value,
    Percent: isMatch ? input.Percent : null,
    Spins: Kind === 'free-spins' ? input.Spins : null,
    Game: Kind === 'free-spins' ? (input.Game ?? HOUSE_SLOT) : null,
    MinDeposit: deposit.value,
    IsFirstDepositOnly,
    Wagering: isMatch || Kind === 'money' ? { Multiple, Contribution, MinPrice } : null,
    ValidDays,
  });
}

function readEuros(field: string, text: string): Answer<string> {
  const cents = parseAmount(text.trim(), 'EUR');

  return cents.ok && cents.value >= 10n && cents.value <= MOST_CENTS
    ? succeed(formatAmount(cents.value, 'EUR'))
    : refuseField(field, 'expected an amount from 0.10 to 10000.00 EUR');
}

/** The usual terms of a prize or a gift, in EUR. */
export function giftTerms(Kind: BonusTerms['Kind'], Amount: string, Spins = 0): BonusTerms {
  const terms = readTerms({
    ...{ Kind, Amount, Spins, Percent: 100, IsFirstDepositOnly: false, IsListed: false },
    ...{ WageringMultiple: 3, MinPrice: '1.50', ValidDays: 7 },
  });
  if (!terms.ok) throw new Error(terms.reason.Message);

  return terms.value;
}
