import { COINS, type Coin, coinOf, isCryptoCurrency, type PaymentField } from '#contract/payments.ts';
import type { PaymentMethod } from '#contract/routes/cashier.ts';
import type { Currency } from '#core/money.ts';

export interface Method {
  readonly key: string;
  readonly id: number;
  readonly name: string;
  readonly kind: PaymentMethod['Kind'];
  readonly fields: readonly PaymentField[];
  readonly coin?: Coin;
  /** Offered only there. */
  readonly countries?: readonly string[];
  readonly hiddenIn?: readonly string[];
  readonly refusedCurrency?: Currency;
}

const COIN_METHODS: Readonly<Record<Coin, readonly [key: string, id: number, name: string]>> = {
  BTC: ['bitcoin', 107, 'Bitcoin'],
  ETH: ['coinspaid-eth', 121, 'Ethereum'],
  USDTE: ['coinspaid-usdte', 122, 'Tether ERC-20'],
  USDTT: ['coinspaid-usdtt', 123, 'Tether TRC-20'],
  LTC: ['coinspaid-ltc', 124, 'Litecoin'],
  BCH: ['coinspaid-bch', 125, 'Bitcoin Cash'],
  DOGE: ['coinspaid-doge', 126, 'Dogecoin'],
  NEO: ['coinspaid-neo', 127, 'Neo'],
  mETH: ['coinspaid-meth', 128, 'Ethereum (mETH)'],
};

/** Ether arrives as ETH, whatever unit its sender counted in. */
export const DEPOSIT_COINS = (Object.keys(COINS) as Coin[]).filter((coin) => coin !== 'mETH');

export function coinMethod(coin: Coin, fields: readonly PaymentField[] = []): Method {
  const [key, id, name] = COIN_METHODS[coin];

  return { key, id, name, kind: 'coin', coin, fields };
}

const CARD = ['Amount', 'AccountHolderLastName', 'CardToken'] as const;
const VOUCHER = ['VoucherCode', 'Currency', 'Amount'] as const;
const PAYSAFECARD_COUNTRIES = 'AR AT AU BE BR CA CH DE DK ES FI FR GB IE IT MX NL NO NZ PL PT RU SE'.split(
  ' ',
);

export const DEPOSIT_METHODS: readonly Method[] = [
  { key: 'visamastercard', id: 4, name: 'Visa / Mastercard', kind: 'card', fields: CARD, hiddenIn: ['RU'] },
  {
    key: 'apcopurplepay',
    id: 110,
    name: 'PurplePay',
    kind: 'card',
    fields: ['Country', 'Currency', ...CARD, 'PostalCode'],
    hiddenIn: ['RU'],
    refusedCurrency: 'EUR',
  },
  { key: 'wirecard', id: 111, name: 'Wirecard', kind: 'card', fields: [...CARD, 'CardCountry'] },
  { key: 'skrill', id: 114, name: 'Skrill', kind: 'wallet', fields: ['Amount'], hiddenIn: ['RU'] },
  {
    key: 'neteller',
    id: 115,
    name: 'Neteller',
    kind: 'wallet',
    fields: ['Amount', 'NetellerEmail'],
    hiddenIn: ['RU'],
  },
  {
    key: 'paysafecard',
    id: 116,
    name: 'paysafecard',
    kind: 'wallet',
    fields: ['Amount'],
    countries: PAYSAFECARD_COUNTRIES,
  },
  {
    key: 'papara',
    id: 117,
    name: 'Papara',
    kind: 'wallet',
    fields: ['Amount', 'PaparaAccountNumber'],
    countries: ['TR'],
  },
  { key: 'voucher', id: 118, name: 'Voucher', kind: 'voucher', fields: VOUCHER },
  { key: 'g2a', id: 119, name: 'G2A gift card', kind: 'voucher', fields: VOUCHER },
  ...DEPOSIT_COINS.map((coin) => coinMethod(coin)),
  { key: 'coinspaid-all-in-one', id: 129, name: 'All coins', kind: 'all-coins', fields: [] },
  // The processor behind the coins. A page offers the coins, and leaves this out.
  { key: 'coinspaid', id: 120, name: 'CoinsPaid', kind: 'all-coins', fields: [] },
];

export const WITHDRAWAL_METHODS: readonly Method[] = [
  { key: 'visamastercard', id: 4, name: 'Visa / Mastercard', kind: 'card', fields: ['Amount', 'CardToken'] },
  {
    key: 'banktransfer',
    id: 130,
    name: 'Bank transfer',
    kind: 'bank',
    fields: ['Amount', 'AccountName', 'IBAN', 'BankCode', 'BankName'],
  },
  {
    key: 'localbank',
    id: 131,
    name: 'Local bank',
    kind: 'bank',
    fields: ['Amount', 'AccountName', 'BankCode', 'BankAccountNumber'],
  },
  ...(Object.keys(COINS) as Coin[]).map((coin) =>
    coinMethod(coin, [
      'Amount',
      coin === 'BTC' ? 'BitcoinAddress' : 'BlockchainAddress',
      ...(coin === 'NEO' ? (['BlockchainTag'] as const) : []),
    ]),
  ),
];

const FIRST_IN_COUNTRY: Readonly<Partial<Record<string, readonly string[]>>> = {
  IN: ['neteller', 'skrill', 'coinspaid-usdtt', 'bitcoin'],
};

export interface Payer {
  readonly country: string | null;
  readonly currency: Currency;
}

/** By its key, with or without the dashes. */
export function findMethod(methods: readonly Method[], name: string): Method | undefined {
  const idOf = (key: string): string => key.replaceAll('-', '').toLowerCase();

  return methods.find(({ key }) => idOf(key) === idOf(name));
}

/** An account in a coin pays in coins only. */
export function suitsCurrency({ kind }: Method, currency: Currency): boolean {
  return !isCryptoCurrency(currency) || kind === 'coin' || kind === 'all-coins';
}

/** Those of `methods` that such a player may use, in the order to offer them. */
export function methodsFor(methods: readonly Method[], payer: Payer): Method[] {
  const { currency } = payer;
  const country = payer.country ?? '';
  const ownCoin = coinOf(currency);
  const first = ownCoin ? [coinMethod(ownCoin).key] : (FIRST_IN_COUNTRY[country] ?? []);
  const rank = ({ key }: Method): number => (first.includes(key) ? first.indexOf(key) : first.length);

  return methods
    .filter((method) => suitsCurrency(method, currency))
    .filter(
      ({ countries, hiddenIn }) => (countries?.includes(country) ?? true) && !hiddenIn?.includes(country),
    )
    .toSorted((left, right) => rank(left) - rank(right));
}
