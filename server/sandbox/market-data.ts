// Fixed and invented: no rate here follows a market, and none of these banks exists.

import type { PaymentCurrency } from '#contract/payments.ts';
import { divide, type Rational, ratio } from '#core/rational.ts';

const EUROS_PER_UNIT: Readonly<Record<PaymentCurrency, Rational>> = {
  EUR: ratio(1),
  USD: ratio(9, 10),
  USDTE: ratio(9, 10),
  USDTT: ratio(9, 10),
  BRL: ratio(1, 6),
  MXN: ratio(1, 20),
  ARS: ratio(1, 1000),
  INR: ratio(1, 100),
  RUB: ratio(1, 100),
  BTC: ratio(80_000),
  mBTC: ratio(80),
  ETH: ratio(2500),
  mETH: ratio(5, 2),
  LTC: ratio(100),
  BCH: ratio(400),
  DOGE: ratio(1, 5),
  NEO: ratio(10),
};

export function sandboxRate(from: PaymentCurrency, to: PaymentCurrency): Rational {
  return divide(EUROS_PER_UNIT[from], EUROS_PER_UNIT[to]);
}

const BANK_NAMES: Readonly<Partial<Record<string, readonly string[]>>> = {
  'AR/ARS': ['Banco Sandbox del Plata', 'Caja de Prueba Andina'],
  'BR/BRL': ['Banco Sandbox Paulista', 'Caixa de Teste Carioca', 'Cooperativa Sandbox do Sul'],
  'IN/INR': ['Sandbox Bank of the Deccan', 'Test Cooperative Bank', 'Sandbox Payments Bank'],
  'MX/MXN': ['Banco Sandbox del Norte', 'Caja de Prueba del Golfo'],
  'RU/RUB': ['Sandbox Bank Volga', 'Test Bank Ural'],
  'US/USD': ['First Sandbox Bank', 'Test Credit Union'],
};

export function sandboxBanks(country: string, currency: string): { BankCode: string; BankName: string }[] {
  return (BANK_NAMES[`${country}/${currency}`] ?? []).map((BankName, index) => ({
    BankCode: `SANDBOX${country}${index + 1}`,
    BankName,
  }));
}
