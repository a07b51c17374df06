// What a provider hosts itself: its tokenising endpoint, its checkout, a voucher shop and a faucet.

import type { FastifyInstance, FastifyReply } from 'fastify';
import { COINS, isCoin, isCryptoCurrency } from '#contract/payments.ts';
import { CURRENCY_PLACES, type Currency, formatAmount } from '#core/money.ts';
import { readTypedAmount } from '#core/typed-amount.ts';
import { networkOf } from '#server/cashier/addresses.ts';
import { usualRange } from '#server/cashier/amounts.ts';
import { sendRefusal } from '#server/http/handlers.ts';
import { type Html, html } from '#server/http/html.ts';
import { chooseLanguage, type LanguageSettings } from '#server/localization/choose-language.ts';
import type { Translations } from '#server/localization/translations.ts';
import { type Behaviour, tokenize } from './cards.ts';
import { type Reader, sendPage } from './html.ts';
import { SANDBOX_PATH, type Sandbox } from './sandbox.ts';
import { newVoucher } from './vouchers.ts';

const CHOICES: readonly Behaviour[] = ['approve', 'decline', 'delay', 'repeat'];

const VOUCHER_CURRENCIES = (Object.keys(CURRENCY_PLACES) as Currency[]).filter(
  (code) => !isCryptoCurrency(code),
);

function goBack({ t }: Reader): Html {
  return html`<p>${t('goBack')}</p>`;
}

/** With the language's decimal mark, and no separators, as it may be typed. */
function shown({ language }: Reader, amount: string): string {
  return amount.replace('.', (0.5).toLocaleString(language.tag).charAt(1));
}

function amountProblem(reader: Reader, currency: Currency): Html {
  const most = shown(reader, formatAmount(usualRange(currency).mostMinor, currency));

  return html`<p role="alert">${reader.t('amountProblem', { most })}</p>`;
}

export function serveSandbox(
  app: FastifyInstance,
  sandbox: Sandbox,
  translations: Translations,
  settings: LanguageSettings,
): void {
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
        handler: async ({ url, params, body, headers }, reply) => {
          const given = { ...Object.fromEntries(new URLSearchParams(url.split('?')[1])), ...params };
          const language = chooseLanguage(settings, [given.lang], headers);
          const t = await translations.translator(language, 'sandbox');

          return page({
            sandbox,
            reply,
            language,
            t,
            given,
            form: body instanceof URLSearchParams ? body : null,
          });
        },
      });
    }
  });
}

interface Visit extends Reader {
  readonly sandbox: Sandbox;
  /** From the address. */
  readonly given: Readonly<Partial<Record<string, string>>>;
  /** Null until the form is sent. */
  readonly form: URLSearchParams | null;
}

function typedAmount({ form, language }: Visit, currency: Currency): string | null {
  const amount = readTypedAmount(form?.get('amount') ?? '', language.code, currency);
  const isInRange = amount.ok && amount.value > 0n && amount.value <= usualRange(currency).mostMinor;

  return isInRange ? formatAmount(amount.value, currency) : null;
}

async function checkout(visit: Visit): Promise<FastifyReply> {
  const { sandbox, given, form, t } = visit;
  const { reference = '' } = given;
  const order = /^[\w-]+$/.test(reference) ? await sandbox.findOrder(reference) : undefined;
  if (!order) return sendPage(visit, t('noPayment'), goBack(visit), 404);
  if (order.state !== 'hosted') return sendPage(visit, t('answered'), goBack(visit));

  const choice = CHOICES.find((known) => known === form?.get('choice'));
  if (choice) {
    await sandbox.decide(reference, choice);
    return sendPage(visit, t(choice === 'decline' ? 'declined' : 'sent'), goBack(visit));
  }

  const buttons = CHOICES.map((value) => html`<button name="choice" value="${value}">${t(value)}</button>`);
  return sendPage(
    visit,
    t('pay', { amount: shown(visit, order.amount), currency: order.currency }),
    html`<p>${t('standsIn', { method: order.method })}</p><form method="post">${buttons}</form>`,
  );
}

async function voucherShop(visit: Visit): Promise<FastifyReply> {
  const { form, t } = visit;
  const currency = VOUCHER_CURRENCIES.find((known) => known === form?.get('currency'));
  const amount = currency && typedAmount(visit, currency);
  if (amount) {
    const worth = t('worth', { amount: shown(visit, amount), currency });
    const code = html`<p>${worth}</p><p><code>${newVoucher(amount, currency)}</code></p>`;
    return sendPage(visit, t('voucher'), html`${code}${goBack(visit)}`);
  }

  const options = VOUCHER_CURRENCIES.map(
    (code) => html`<option${{ markup: code === currency ? ' selected' : '' }}>${code}</option>`,
  );
  return sendPage(
    visit,
    t('vouchers'),
    html`<form method="post">
<label>${t('amount')} <input name="amount" inputmode="decimal" value="${form?.get('amount') ?? '50'}"></label>
${form ? amountProblem(visit, currency ?? 'EUR') : ''}
<label>${t('currency')} <select name="currency">${options}</select></label>
<button>${t('getVoucher')}</button>
</form>`,
    form ? 400 : 200,
  );
}

async function faucet(visit: Visit): Promise<FastifyReply> {
  const { sandbox, given, form, t } = visit;
  const { coin = '', address = '', tag = '' } = given;
  if (
    !isCoin(coin) ||
    coin === 'mETH' ||
    networkOf(COINS[coin].blockchain, address) !== 'test' ||
    !/^\d{0,20}$/.test(tag)
  )
    return sendPage(visit, t('notTestAddress'), goBack(visit), 404);

  const amount = typedAmount(visit, coin);
  if (amount) {
    await sandbox.sendCoins(coin, { address, tag: tag || null }, amount);
    return sendPage(visit, t('coinsSent', { amount: shown(visit, amount), coin }), goBack(visit));
  }

  return sendPage(
    visit,
    t('sendCoins', { coin }),
    html`<p>${t('recipient')}<br><code>${address}</code></p>
<form method="post">
<label>${t('amount')} <input name="amount" inputmode="decimal" value="${form?.get('amount') ?? COINS[coin].minDeposit}"></label>
${form ? amountProblem(visit, coin) : ''}
<button>${t('send')}</button>
</form>`,
    form ? 400 : 200,
  );
}
