import { randomUUID } from 'node:crypto';
import type { Payment } from '#contract/routes/cashier.ts';
import type { Player } from './api-client-player.ts';

export const IBAN = 'DE89 3704 0044 0532 0130 00';

export function depositBody(fields: object = {}) {
  return {
    RequestId: randomUUID(),
    PaymentMethod: 'skrill',
    Amount: '50',
    AgreeWithDepositTerms: true,
    ...fields,
  };
}

/** To a bank, unless the fields say otherwise. */
export function withdrawalBody({ password }: Player, fields: object = {}) {
  const bank = { AccountName: "Zoë O'Neill", IBAN, BankCode: 'cobadeff xxx', BankName: 'Testbank' };

  return {
    RequestId: randomUUID(),
    WithdrawMethod: 'banktransfer',
    Amount: '100',
    Password: password,
    ...bank,
    ...fields,
  };
}

export async function tokenize({ url }: Player, card: object): Promise<{ Token?: string; Field?: string }> {
  const headers = { 'content-type': 'application/json' };
  const response = await fetch(`${url}/api/sandbox/tokenize`, {
    method: 'POST',
    headers,
    body: JSON.stringify(card),
  });

  return response.json() as Promise<{ Token?: string; Field?: string }>;
}

/** Sends the form of one of the sandbox's pages. */
export async function submit(
  { url }: Player,
  path: string | null,
  form: Record<string, string>,
): Promise<string> {
  return (await fetch(url + path, { method: 'POST', body: new URLSearchParams(form) })).text();
}

export async function paymentsOf(player: Player): Promise<Payment[]> {
  return (await player.call('GET /api/profile/history/transactions', { PageSize: 100 })).Items;
}
