import type { AddressInfo } from 'node:net';
import type { FastifyInstance } from 'fastify';
import type { cashierRoutes } from '#contract/routes/cashier.ts';
import type { historyRoutes } from '#contract/routes/history.ts';
import { registrationLists } from '#server/account/countries.ts';
import type { Clock } from '#server/clock.ts';
import type { Config } from '#server/config.ts';
import type { DueWork } from '#server/due-work.ts';
import type { Handlers } from '#server/http/handlers.ts';
import type { Translations } from '#server/localization/translations.ts';
import type { Log } from '#server/log.ts';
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

/** Wires the cashier to its provider. It works from when `app` listens until `app` closes. */
export function openCashier(
  app: FastifyInstance,
  { sql, ledger, translations }: Pick<Cashier, 'sql' | 'ledger'> & { readonly translations: Translations },
  config: Config,
  clock: Clock,
  log: Log,
): Handlers<typeof cashierRoutes & typeof historyRoutes> {
  const { demo, payments } = config;
  const hasSandbox = payments.provider ? payments.provider === 'sandbox' : demo;
  const sandbox = hasSandbox
    ? new Sandbox(sql, clock, payments.sandboxStepMs, payments.callbackSecret)
    : null;
  let clerk: DueWork | undefined;

  const cashier: Cashier = {
    sql,
    ledger,
    provider: sandbox,
    countries: registrationLists(config).Countries,
    approveAfterMs: config.standIns.withdrawalApproval ? payments.approveAfterMs : null,
    staffWaitMs: config.desk.waitMs,
    canCancelWithdrawals: payments.canCancelWithdrawals,
    preferredMethod: payments.preferredMethod ?? null,
    wake: () => clerk?.wake(),
  };
  serveCallbacks(app, cashier, log);

  if (sandbox) {
    serveSandbox(app, sandbox, translations, config);
    app.addHook('onListen', async () => {
      sandbox.callBackAt(ownOrigin(app) + CALLBACK_PATH, log);
      clerk = startPaymentClerk(cashier, sandbox, clock, log);
    });
    app.addHook('preClose', async () => {
      await Promise.all([clerk?.stop(), sandbox.stop()]);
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
