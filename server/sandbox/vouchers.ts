import { randomBytes } from 'node:crypto';

const VOUCHER = /^SANDBOX-([A-Z]{3})-(\d+(?:\.\d+)?)-[A-Z\d]{4,16}$/;

/** A code says what it is worth, so the shop keeps no list. */
export function newVoucher(amount: string, currency: string): string {
  return `SANDBOX-${currency}-${amount}-${randomBytes(4).toString('hex').toUpperCase()}`;
}

export function readVoucher(code: string): { amount: string; currency: string } | null {
  const [, currency, amount] = VOUCHER.exec(code) ?? [];

  return currency === undefined || amount === undefined ? null : { amount, currency };
}
