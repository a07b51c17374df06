import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { minorOf, showMoney } from '#client/format.ts';
import { call, load, type Reply } from '#client/http.ts';
import { language, t } from '#client/i18n.ts';
import { sendPayment } from '#client/payment-commands.ts';
import { ACCOUNT } from '#client/query-client.ts';
import { useBalance, useUser } from '#client/session.ts';
import type { Coin, PaymentField } from '#contract/payments.ts';
import type { PaymentMethod, ProviderInfo } from '#contract/routes/cashier.ts';
import type { Currency } from '#core/money.ts';
import { fail } from '#core/outcome.ts';
import { writeTypedAmount } from '#core/typed-amount.ts';
import { Button } from '#ui/button.tsx';
import { Figure, Figures } from '#ui/figures.tsx';
import { Message } from '#ui/states.tsx';
import { Form, Submit } from '#widgets/form.tsx';
import { amountOf, FormText } from '#widgets/form-fields.tsx';
import { Loaded } from '#widgets/loaded.tsx';
import { tokenizeCard } from './card-token.ts';
import { ForfeitNotice, useForfeit } from './forfeit-notice.tsx';
import { MethodFields, RangedAmount, valuesOf } from './method-fields.tsx';
import { MethodPicker } from './method-picker.tsx';
import { RecentPayments } from './recent-payments.tsx';

const PENDING = { type: 'withdrawal', status: 'pending' } as const;

type Values = Partial<Record<PaymentField | 'CreditCardNumber' | 'Password', string>> & {
  IsForfeitAgreed?: boolean;
};

export function WithdrawTab(): ReactElement {
  const user = useUser();
  const query = useQuery({
    queryKey: [ACCOUNT, 'withdrawal-methods', user?.Country?.Code],
    queryFn: () => load('GET /api/withdraw/methods', {}),
  });

  return (
    <>
      <RecentPayments title={t('cashier.pendingWithdrawals')} filter={PENDING} />
      <Loaded query={query}>
        {({ WithdrawMethods, Provider }) => (
          <MethodPicker methods={WithdrawMethods}>
            {(method) =>
              user &&
              Provider && <WithdrawForm method={method} provider={Provider} currency={user.Currency} />
            }
          </MethodPicker>
        )}
      </Loaded>
    </>
  );
}

interface WithdrawFormProps {
  readonly method: PaymentMethod;
  readonly provider: ProviderInfo;
  readonly currency: Currency;
}

function WithdrawForm({ method, provider, currency }: WithdrawFormProps): ReactElement {
  const form = useForm<Values>();
  const cashMinor = minorOf(useBalance()?.Balance ?? '0', currency);
  const limitMinor = minorOf(method.MaxAmount, currency);
  const mostMinor = cashMinor < limitMinor ? cashMinor : limitMinor;
  const coin = method.CryptoCurrency;
  const forfeit = useForfeit();

  async function withdraw(values: Values): Promise<Reply<unknown>> {
    const { CreditCardNumber, Password = '' } = values;
    const token = method.Fields.includes('CardToken')
      ? await tokenizeCard(provider, { CreditCardNumber })
      : undefined;
    if (token?.ok === false) return token;

    const reply = await sendPayment('payment:withdrawal', (RequestId) =>
      call('POST /api/withdraw/create', {
        ...valuesOf(method, values),
        RequestId,
        WithdrawMethod: method.Key,
        Amount: amountOf(values.Amount ?? '', currency),
        CardToken: token?.value,
        Password,
        Forfeit: values.IsForfeitAgreed ? forfeit?.Amount : undefined,
      }),
    );
    if (reply.ok) form.reset({ ...values, Amount: '', Password: '' }, { keepDefaultValues: true });

    // The usual words for this refusal are about a stake.
    if (reply.ok || reply.reason.Name !== 'InsufficientBalanceException') return reply;
    return fail({ Name: 'InvalidInput', Field: 'Amount', Message: t('cashier.notCovered') });
  }

  const amount = (
    <>
      <RangedAmount currency={currency} range={method} />
      {coin && coin !== currency && <Rate coin={coin} />}
      {mostMinor >= minorOf(method.MinAmount, currency) && (
        <Button
          onClick={() =>
            form.setValue('Amount', writeTypedAmount(mostMinor, currency, language), { shouldValidate: true })
          }
        >
          {t('cashier.withdrawAll', { amount: showMoney(mostMinor, currency) })}
        </Button>
      )}
    </>
  );

  return (
    <Form form={form} onSubmit={withdraw}>
      {provider.IsSandbox && <Message tone="neutral">{t('cashier.sandboxWithdrawal')}</Message>}
      <MethodFields method={method} provider={provider} isPayout amount={amount} />
      <FormText
        name="Password"
        type="password"
        autoComplete="current-password"
        label={t('cashier.field.Password')}
      />
      {forfeit && <ForfeitNotice forfeit={forfeit} currency={currency} />}
      <Submit>{t('cashier.withdraw')}</Submit>
    </Form>
  );
}

function Rate({ coin }: { readonly coin: Coin }): ReactElement {
  const { data } = useQuery({
    queryKey: [ACCOUNT, 'pairs'],
    queryFn: () => load('GET /api/blockchain/pairs', {}),
  });
  const pair = data?.Pairs.find(({ CryptoCurrency }) => CryptoCurrency === coin);

  return (
    <Figures>
      <Figure label={t('cashier.coin.rate')}>
        {pair ? `${pair.RateFrom} ${coin} = ${showMoney(pair.RateTo, pair.Currency)}` : '–'}
      </Figure>
    </Figures>
  );
}
