import { randomBytes } from 'node:crypto';
import type { AddressInfo } from 'node:net';
import type { FastifyInstance } from 'fastify';
import type { cashierRoutes } from '#contract/routes/cashier.ts';
import type { historyRoutes } from '#contract/routes/history.ts';
import { registrationLists } from '#server/account/countries.ts';
import type { Clock } from '#server/clock.ts';
import type { Duties } from '#server/cluster/duties.ts';
import type { Config } from '#server/config.ts';
import type { Sql } from '#server/database/database.ts';
import type { Handlers } from '#server/http/handlers.ts';
import type { Translations } from '#server/localization/translations.ts';
import type { Log } from '#server/log.ts';
import { startCallbackSender } from '#server/sandbox/callback-sender.ts';
import { serveSandbox } from '#server/sandbox/pages.ts';
import { Sandbox } from '#server/sandbox/sandbox.ts';
import { historyHandlers } from '#server/statement/history-routes.ts';
import { serveCallbacks } from './callbacks.ts';
import type { Cashier } from './cashier.ts';
import { coinHandlers } from './coin-routes.ts';
import { startPaymentClerk } from './payment-clerk.ts';
import { paymentHandlers } from './payment-routes.ts';
import { CALLBACK_PATH } from './provider.ts';
import { transferHandlers } from './transfer-routes.ts';

const LOOPBACK_OF: Readonly<Partial<Record<string, string>>> = { '0.0.0.0': '127.0.0.1', '::': '::1' };

interface CashierParts extends Pick<Cashier, 'sql' | 'ledger'> {
  readonly translations: Translations;
  readonly duties: Duties;
}

/** Wires the cashier to its provider. */
export function openCashier(
  app: FastifyInstance,
  { sql, ledger, translations, duties }: CashierParts,
  config: Config,
  clock: Clock,
  log: Log,
): Handlers<typeof cashierRoutes & typeof historyRoutes> {
  const { demo, payments } = config;
  const hasSandbox = payments.provider ? payments.provider === 'sandbox' : demo;
  // The leader posts its callbacks to itself, so nodes need not agree on a random secret.
  const secret = payments.callbackSecret ?? randomBytes(32).toString('hex');
  const openSandbox = (through: Sql): Sandbox =>
    new Sandbox(through, clock, payments.sandboxStepMs, secret, () => wakeSender());
  const sandbox = hasSandbox ? openSandbox(sql) : null;
  let wakeSender = (): void => {};
  let wakeClerk = (): void => {};

  const cashier: Cashier = {
    sql,
    ledger,
    provider: sandbox,
    countries: registrationLists(config).Countries,
    approveAfterMs: config.standIns.withdrawalApproval ? payments.approveAfterMs : null,
    staffWaitMs: config.desk.waitMs,
    canCancelWithdrawals: payments.canCancelWithdrawals,
    preferredMethod: payments.preferredMethod ?? null,
    wake: () => wakeClerk(),
  };
  serveCallbacks(app, cashier, log);

  if (sandbox) {
    serveSandbox(app, sandbox, translations, config);
    const callbackUrl = (): string | null => (app.server.listening ? ownOrigin(app) + CALLBACK_PATH : null);

    wakeSender = duties.add('sandbox callbacks', (office) =>
      startCallbackSender(office.sql, callbackUrl, secret, clock, log),
    );
    wakeClerk = duties.add('payments', (office) => {
      const provider = openSandbox(office.sql);
      return startPaymentClerk({ ...cashier, ...office, provider }, provider, clock, log);
    });
  }

  return {
    ...paymentHandlers(cashier, clock),
    ...coinHandlers(cashier),
    ...transferHandlers(cashier),
    ...historyHandlers(cashier),
  };
}

function ownOrigin({ server }: FastifyInstance): string {
  const { address, port } = server.address() as AddressInfo;
  const host = LOOPBACK_OF[address] ?? address;

  return `http://${host.includes(':') ? `[${host}]` : host}:${port}`;
}
