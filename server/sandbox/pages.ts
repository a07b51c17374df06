// What a provider hosts itself: its tokenising endpoint, its checkout, a voucher shop and a faucet.

import type { FastifyInstance, FastifyReply } from 'fastify';
import { COINS, isCoin, isCryptoCurrency } from '#contract/payments.ts';
import { CURRENCY_PLACES, type Currency, formatAmount } from '#core/money.ts';
import { readTypedAmount } from '#core/typed-amount.ts';
import { networkOf } from '#server/cashier/addresses.ts';
import { usualRange } from '#server/cashier/amounts.ts';
import { sendRefusal } from '#server/http/handlers.ts';
import { type Behaviour, tokenize } from './cards.ts';
import { type Html, html, sendPage } from './html.ts';
import { SANDBOX_PATH, type Sandbox } from './sandbox.ts';
import { newVoucher } from './vouchers.ts';

const CHOICES: Readonly<Record<Behaviour, string>> = {
  approve: 'Approve',
  decline: 'Decline',
  delay: 'Approve after a delay',
  repeat: 'Approve, and repeat the callback',
};

const VOUCHER_CURRENCIES = (Object.keys(CURRENCY_PLACES) as Currency[]).filter(
  (code) => !isCryptoCurrency(code),
);
const GO_BACK = html`<p>You can close this tab and go back to the cashier.</p>`;

function amountProblem(currency: Currency): Html {
  const most = formatAmount(usualRange(currency).mostMinor, currency);

  return html`<p role="alert">Enter an amount above zero and up to ${most}, with a dot before its decimals.</p>`;
}

export function serveSandbox(app: FastifyInstance, sandbox: Sandbox): void {
  app.register(async (scope) => {
    scope.addContentTypeParser(
      'application/x-www-form-urlencoded',
      { parseAs: 'string' },
      (_request, body, done) => done(null, new URLSearchParams(body.toString())),
    );

    scope.post(`${SANDBOX_PATH}/tokenize`, ({ body }, reply) => {
      const token = tokenize(body);
      reply.header('cache-control', 'no-store');

      return token.ok ? reply.send(token.value) : sendRefusal(reply, token.reason);
    });

    const pages = { 'pay/:reference': checkout, vouchers: voucherShop, faucet };
    for (const [path, page] of Object.entries(pages)) {
      scope.route<{ Params: Record<string, string> }>({
        method: ['GET', 'POST'],
        url: `${SANDBOX_PATH}/${path}`,
        handler: ({ url, params, body }, reply) => {
          const given = { ...Object.fromEntries(new URLSearchParams(url.split('?')[1])), ...params };
          return page({ sandbox, reply, given, form: body instanceof URLSearchParams ? body : null });
        },
      });
    }
  });
}

interface Visit {
  readonly sandbox: Sandbox;
  readonly reply: FastifyReply;
  /** From the address. */
  readonly given: Readonly<Partial<Record<string, string>>>;
  /** Null until the form is sent. */
  readonly form: URLSearchParams | null;
}

function typedAmount(form: Visit['form'], currency: Currency): string | null {
  const amount = readTypedAmount(form?.get('amount') ?? '', 'en', currency);
  const isInRange = amount.ok && amount.value > 0n && amount.value <= usualRange(currency).mostMinor;

  return isInRange ? formatAmount(amount.value, currency) : null;
}

async function checkout({ sandbox, reply, given: { reference = '' }, form }: Visit): Promise<FastifyReply> {
  const order = /^[\w-]+$/.test(reference) ? await sandbox.findOrder(reference) : undefined;
  if (!order) return sendPage(reply.code(404), 'No such payment', GO_BACK);
  if (order.state !== 'hosted') return sendPage(reply, 'This payment has its answer already', GO_BACK);

  const choice = (Object.keys(CHOICES) as Behaviour[]).find((known) => known === form?.get('choice'));
  if (choice) {
    await sandbox.decide(reference, choice);
    return sendPage(reply, choice === 'decline' ? 'Payment declined' : 'Payment sent', GO_BACK);
  }

  const buttons = Object.entries(CHOICES).map(
    ([value, label]) => html`<button name="choice" value="${value}">${label}</button>`,
  );
  return sendPage(
    reply,
    `Pay ${order.amount} ${order.currency}`,
    html`<p>This page stands in for ${order.method}. Choose what it answers.</p><form method="post">${buttons}</form>`,
  );
}

async function voucherShop({ reply, form }: Visit): Promise<FastifyReply> {
  const currency = VOUCHER_CURRENCIES.find((known) => known === form?.get('currency'));
  const amount = currency && typedAmount(form, currency);
  if (amount) {
    const code = html`<p>It is worth ${amount} ${currency}, once.</p><p><code>${newVoucher(amount, currency)}</code></p>`;
    return sendPage(reply, 'Your test voucher', html`${code}${GO_BACK}`);
  }

  const options = VOUCHER_CURRENCIES.map(
    (code) => html`<option${{ markup: code === currency ? ' selected' : '' }}>${code}</option>`,
  );
  return sendPage(
    reply.code(form ? 400 : 200),
    'Test vouchers',
    html`<form method="post">
<label>Amount <input name="amount" inputmode="decimal" value="${form?.get('amount') ?? '50'}"></label>
${form ? amountProblem(currency ?? 'EUR') : ''}
<label>Currency <select name="currency">${options}</select></label>
<button>Get a voucher</button>
</form>`,
  );
}

async function faucet({ sandbox, reply, given, form }: Visit): Promise<FastifyReply> {
  const { coin = '', address = '', tag = '' } = given;
  if (
    !isCoin(coin) ||
    coin === 'mETH' ||
    networkOf(COINS[coin].blockchain, address) !== 'test' ||
    !/^\d{0,20}$/.test(tag)
  )
    return sendPage(reply.code(404), 'This is not a test address', GO_BACK);

  const amount = typedAmount(form, coin);
  if (amount) {
    await sandbox.sendCoins(coin, { address, tag: tag || null }, amount);
    return sendPage(reply, `${amount} test ${coin} sent`, GO_BACK);
  }

  return sendPage(
    reply.code(form ? 400 : 200),
    `Send test ${coin}`,
    html`<p>To <code>${address}</code></p>
<form method="post">
<label>Amount <input name="amount" inputmode="decimal" value="${form?.get('amount') ?? COINS[coin].minDeposit}"></label>
${form ? amountProblem(coin) : ''}
<button>Send</button>
</form>`,
  );
}
