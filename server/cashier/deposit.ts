import { isCryptoCurrency, TransactionStatus } from '#contract/payments.ts';
import type { DepositRequest } from '#contract/routes/cashier.ts';
import { CURRENCY_PLACES, type Currency } from '#core/money.ts';
import { succeed } from '#core/outcome.ts';
import type { Sql } from '#server/database/database.ts';
import type { Wallet } from '#server/ledger/wallet.ts';
import type { Answer } from '#server/refusal.ts';
import { readAmount, usualRange } from './amounts.ts';
import type { Cashier } from './cashier.ts';
import { convert } from './conversion.ts';
import { hasRoomFor, mayDeposit, readBonusCode } from './deposit-checks.ts';
import { describeAccount, readFields, refuseField } from './fields.ts';
import { DEPOSIT_METHODS, findMethod, type Method, methodsFor } from './methods.ts';
import { addPayment, type StoredPayment } from './payments.ts';
import type { PaymentProvider } from './provider.ts';

/** What a method that asks for a currency can be paid in. */
export function currenciesOf({ fields, refusedCurrency }: Method): Currency[] {
  return (Object.keys(CURRENCY_PLACES) as Currency[]).filter(
    (currency) => fields.includes('Currency') && !isCryptoCurrency(currency) && currency !== refusedCurrency,
  );
}

export async function hasAcceptedTerms(sql: Sql, userId: number): Promise<boolean> {
  const profile = sql
    .selectFrom('payment_profiles')
    .select('has_accepted_terms')
    .where('user_id', '=', userId);

  return (await profile.executeTakeFirst())?.has_accepted_terms ?? false;
}

export async function startDeposit(
  wallet: Wallet,
  provider: PaymentProvider,
  countries: Cashier['countries'],
  request: DepositRequest,
): Promise<Answer<StoredPayment>> {
  const { sql, player } = wallet;
  const method = findMethod(methodsFor(DEPOSIT_METHODS, player), request.PaymentMethod);
  if (!method)
    return refuseField('PaymentMethod', 'This method is not offered for your country and currency.');
  if (!method.fields.includes('Amount'))
    return refuseField('PaymentMethod', 'Coins are deposited by sending them to your address.');

  const details = readFields(provider, method, request);
  if (!details.ok) return details;

  const { Currency: chosen, Country = player.country } = details.value;
  if (chosen !== undefined && chosen === method.refusedCurrency)
    return refuseField('Currency', `${chosen} Cards cannot be processed`);

  const payable = countries.find(({ Code }) => Code === Country)?.Currencies ?? [];
  const currency =
    chosen === undefined ? player.currency : currenciesOf(method).find((code) => code === chosen);
  if (!currency || (currency !== player.currency && !payable.includes(currency)))
    return refuseField('Currency', 'This method cannot be paid in this currency from this country.');

  const paid = readAmount(request.Amount, currency, usualRange(currency));
  if (!paid.ok) return paid;

  const amountMinor = convert(provider, paid.value, currency, player.currency);
  if (amountMinor === 0n) return refuseField('Amount', `This is worth nothing in ${player.currency}.`);

  if (!request.AgreeWithDepositTerms && !(await hasAcceptedTerms(sql, player.id)))
    return refuseField('AgreeWithDepositTerms', 'Agree to the payment terms to deposit.');

  for (const check of [await mayDeposit(wallet, amountMinor), await hasRoomFor(wallet, 'deposit')])
    if (!check.ok) return check;

  const bonusCode = await readBonusCode(wallet, request.BonusCode, amountMinor);
  if (!bonusCode.ok) return bonusCode;

  await sql
    .insertInto('payment_profiles')
    .values({ user_id: player.id, has_accepted_terms: true })
    .onConflict((conflict) => conflict.column('user_id').doUpdateSet({ has_accepted_terms: true }))
    .execute();

  return succeed(
    await addPayment(wallet, {
      request_id: request.RequestId,
      kind: 'deposit',
      method: method.key,
      status: TransactionStatus.PENDING,
      amount: String(amountMinor),
      provider_currency: currency,
      provider_amount: String(paid.value),
      details: JSON.stringify(details.value),
      account: describeAccount(provider, details.value),
      bonus_code: bonusCode.value,
      due_at: wallet.now,
    }),
  );
}
