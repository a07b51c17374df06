import { expect } from 'vitest';
import { TransactionStatus as Status } from '#contract/payments.ts';
import type { Payment } from '#contract/routes/cashier.ts';
import { SIGNATURE_HEADER, sign } from '#server/sandbox/signature.ts';
import type { Player } from '#tests/support/api-client-player.ts';
import { depositBody, tokenize } from '#tests/support/cashier.ts';
import { LONG_MS, type World } from './world.ts';

export const SECRET = 'a secret of these tests';
export const PAYMENTS = { callbackSecret: SECRET, sandboxStepMs: 5, approveAfterMs: LONG_MS };
export const DEPOSIT = 'POST /api/deposit/create';
export const WITHDRAW = 'POST /api/withdraw/create';
export const CANCEL = 'POST /api/withdraw/cancel';
export const CARD = {
  SecurityCode: '737',
  ExpirationMonth: '3',
  ExpirationYear: String(new Date().getFullYear() + 2),
};
export const BITCOIN = {
  WithdrawMethod: 'bitcoin',
  BitcoinAddress: 'tb1qw508d6qejxtdg4y5r3zarvary0c5xw7kxpjzsx',
};

export function paymentSteps(world: World) {
  async function reaches({ Id }: { Id: number }, StatusID: number, player = world.player): Promise<Payment> {
    const get = () => player.call('GET /api/payments/get', { Id });
    await expect.poll(get, { interval: 10 }).toMatchObject({ StatusID });

    return get();
  }

  async function makeDue({ Id }: { Id: number }): Promise<void> {
    await world.server.sql.updateTable('payments').set({ due_at: new Date() }).where('id', '=', Id).execute();
    await wakeClerk();
  }

  const wakeClerk = () => world.player.attempt(DEPOSIT, depositBody({ Amount: '0' }));
  const allCalledBack = () =>
    expect
      .poll(() => world.server.sql.selectFrom('sandbox_callbacks').selectAll().execute(), { interval: 10 })
      .toEqual([]);

  async function callBack(
    event: object,
    signer = (body: string) => sign(SECRET, body, Date.now()),
  ): Promise<number> {
    const body = JSON.stringify(event);
    const headers = { 'content-type': 'application/json', [SIGNATURE_HEADER]: signer(body) };

    return (await fetch(`${world.server.url}/api/payments/callback`, { method: 'POST', headers, body }))
      .status;
  }

  /** A deposit that waits on the hosted page, and the callback that would approve it. */
  async function hostedDeposit(fields = {}) {
    const deposit = await reaches(
      await world.player.call(DEPOSIT, depositBody(fields)),
      Status.PAYMENT_SYSTEM_PROCESSING,
    );
    const Reference = deposit.RedirectUrl?.split('/').at(-1);

    return {
      deposit,
      approval: { Type: 'order', Reference, Status: 'approved', Amount: deposit.Amount, Currency: 'EUR' },
    };
  }

  async function cardDeposit(AccountNumber: string, fields = {}) {
    const { Token } = await tokenize(world.player, { ...CARD, AccountNumber });

    return depositBody({
      PaymentMethod: 'visamastercard',
      AccountHolderLastName: '김',
      CardToken: Token,
      ...fields,
    });
  }

  async function restrict(changes: object, player: Player = world.player): Promise<void> {
    await world.server.sql.updateTable('users').set(changes).where('id', '=', player.id).execute();
  }

  return { reaches, makeDue, allCalledBack, callBack, hostedDeposit, cardDeposit, restrict };
}
