// A payment provider that moves no money. It tells us of outcomes only as a real one would: by signed callbacks.

import { randomBytes, randomInt, randomUUID } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import { COINS, type Coin } from '#contract/payments.ts';
import type { Currency } from '#core/money.ts';
import { KEY_HASH_BYTES, testAddress } from '#server/cashier/addresses.ts';
import { convert, knownSum } from '#server/cashier/conversion.ts';
import type { CoinAddress, Order, PaymentProvider, ProviderEvent } from '#server/cashier/provider.ts';
import type { Clock } from '#server/clock.ts';
import type { Sql } from '#server/database/database.ts';
import { type Behaviour, readToken, TEST_CARDS } from './cards.ts';
import { sandboxBanks, sandboxRate } from './market-data.ts';
import { addOrder, addToWallet, debit, moveOrder, redeem, type SandboxOrder } from './orders.ts';
import { isSigned, SIGNATURE_HEADER } from './signature.ts';

export const SANDBOX_PATH = '/api/sandbox';

const WALLET_EUR_MINOR = 50_000n;

type OrderEvent = Extract<ProviderEvent, { Type: 'order' }>;

/** The callbacks of each behaviour, each after so many steps. */
const SCRIPTS: Readonly<Record<Behaviour, readonly (readonly [number, OrderEvent['Status']])[]>> = {
  approve: [[1, 'approved']],
  decline: [[1, 'declined']],
  delay: [
    [0, 'processing'],
    [20, 'approved'],
  ],
  repeat: [
    [1, 'approved'],
    [1, 'approved'],
    [2, 'processing'],
    [2, 'approved'],
  ],
};

export class Sandbox implements PaymentProvider {
  readonly info = { IsSandbox: true, TokenizeUrl: `${SANDBOX_PATH}/tokenize`, TestCards: TEST_CARDS };
  readonly rate = sandboxRate;
  readonly banks = sandboxBanks;
  readonly #sql: Sql;
  readonly #clock: Clock;
  readonly #secret: string;
  readonly #stepMs: number;
  readonly #onQueued: () => void;

  constructor(sql: Sql, clock: Clock, stepMs: number, secret: string, onQueued: () => void) {
    this.#sql = sql;
    this.#clock = clock;
    this.#stepMs = stepMs;
    this.#secret = secret;
    this.#onQueued = onQueued;
  }

  async start(order: Order): Promise<{ redirectUrl: string | null }> {
    const { CardToken, VoucherCode, Wallet } = order.details;
    const isHosted = order.kind === 'deposit' && CardToken === undefined && VoucherCode === undefined;

    await this.#atomically(async (sql) => {
      const stored = await addOrder(sql, order, isHosted ? 'hosted' : 'queued');
      if (!stored || isHosted) return;

      if (VoucherCode !== undefined && !(await redeem(sql, order, VoucherCode)))
        await this.#report(sql, stored, 'decline', 'invalid-voucher');
      else if (Wallet !== undefined && !(await debit(sql, order, Wallet)))
        await this.#report(sql, stored, 'decline', 'insufficient-funds');
      else await this.#report(sql, stored, readToken(CardToken ?? '')?.behaviour ?? 'approve');
    });
    return { redirectUrl: isHosted ? `${SANDBOX_PATH}/pay/${order.reference}` : null };
  }

  recall(order: Order): Promise<boolean> {
    const { reference, amount: Amount, currency: Currency } = order;

    return this.#atomically(async (sql) => {
      await addOrder(sql, order, 'queued');
      const recalled = await moveOrder(sql, reference, ['queued', 'recalled'], 'recalled');
      if (recalled)
        await this.#queue(sql, reference, 1, {
          Type: 'order',
          Reference: reference,
          Status: 'recalled',
          Amount,
          Currency,
        });

      return recalled !== undefined;
    });
  }

  refund(order: Order): Promise<void> {
    return this.#atomically(async (sql) => {
      const refunded = await moveOrder(sql, order.reference, ['done'], 'refunded');
      if (!refunded) return;

      await sql
        .updateTable('sandbox_orders')
        .set({ voucher: null })
        .where('reference', '=', order.reference)
        .execute();
      if (refunded.wallet) await addToWallet(sql, refunded.wallet, knownSum(order.amount, order.currency));
    });
  }

  readCallback(headers: IncomingHttpHeaders, body: string): { event: unknown } | null {
    if (!isSigned(this.#secret, body, headers[SIGNATURE_HEADER], this.#clock.now())) return null;

    try {
      return { event: JSON.parse(body) };
    } catch {
      return { event: null };
    }
  }

  describeCard(token: string): string | null {
    return readToken(token)?.label ?? null;
  }

  voucherShopUrl(): string {
    return `${SANDBOX_PATH}/vouchers`;
  }

  async newAddress(coin: Coin): Promise<CoinAddress> {
    return {
      address: testAddress(COINS[coin].blockchain, randomBytes(KEY_HASH_BYTES)),
      tag: coin === 'NEO' ? String(randomInt(100_000, 1_000_000)) : null,
    };
  }

  faucetUrl(coin: Coin, { address, tag }: CoinAddress): string {
    return `${SANDBOX_PATH}/faucet?${new URLSearchParams({ coin, address, tag: tag ?? '' })}`;
  }

  async linkWallet(currency: Currency): Promise<string> {
    const id = randomUUID();
    const balance = String(convert(this, WALLET_EUR_MINOR, 'EUR', currency));
    await this.#sql.insertInto('sandbox_wallets').values({ id, balance }).execute();

    return id;
  }

  async walletBalance(id: string): Promise<bigint> {
    const wallet = this.#sql.selectFrom('sandbox_wallets').select('balance').where('id', '=', id);

    return BigInt((await wallet.executeTakeFirstOrThrow()).balance);
  }

  findOrder(reference: string): Promise<SandboxOrder | undefined> {
    return this.#sql
      .selectFrom('sandbox_orders')
      .selectAll()
      .where('reference', '=', reference)
      .executeTakeFirst();
  }

  /** What the player chose on the hosted page. Only the first choice counts. */
  decide(reference: string, behaviour: Behaviour): Promise<void> {
    return this.#atomically(async (sql) => {
      const order = await moveOrder(sql, reference, ['hosted'], 'queued');
      if (order) await this.#report(sql, order, behaviour);
    });
  }

  /** A transaction on the pretend chain, which gains a confirmation at each step. */
  sendCoins(coin: Coin, { address, tag }: CoinAddress, amount: string): Promise<void> {
    const TransactionId = randomBytes(32).toString('hex');
    const sent = {
      Type: 'coins',
      TransactionId,
      Address: address,
      Tag: tag,
      Amount: amount,
      Currency: coin,
    } as const;

    return this.#atomically(async (sql) => {
      for (let Confirmations = 0; Confirmations <= COINS[coin].confirmations; Confirmations += 1)
        await this.#queue(sql, TransactionId, Confirmations, { ...sent, Confirmations });
    });
  }

  async #report(
    sql: Sql,
    order: SandboxOrder,
    behaviour: Behaviour,
    Reason?: OrderEvent['Reason'],
  ): Promise<void> {
    const { reference: Reference, amount: Amount, currency: Currency } = order;

    for (const [steps, Status] of SCRIPTS[behaviour])
      await this.#queue(sql, Reference, steps, {
        Type: 'order',
        Reference,
        Status,
        Amount,
        Currency,
        Reason,
      });
  }

  async #queue(sql: Sql, reference: string, steps: number, event: ProviderEvent): Promise<void> {
    const dueAt = new Date(this.#clock.now() + steps * this.#stepMs);

    await sql
      .insertInto('sandbox_callbacks')
      .values({ reference, body: JSON.stringify(event), due_at: dueAt })
      .execute();
  }

  #atomically<Result>(work: (sql: Sql) => Promise<Result>): Promise<Result> {
    return this.#sql.transaction().execute(work).finally(this.#onQueued);
  }
}
