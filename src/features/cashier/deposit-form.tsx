import type { ReactElement } from 'react';
import { useForm, useFormContext, useWatch } from 'react-hook-form';
import { depositCodeStore } from '#client/bonuses.ts';
import { call, type Reply } from '#client/http.ts';
import { languageTag, t } from '#client/i18n.ts';
import { features } from '#client/operator.ts';
import { sendPayment } from '#client/payment-commands.ts';
import { PATHS } from '#contract/paths.ts';
import type { PaymentField } from '#contract/payments.ts';
import type { PaymentMethod, ProviderInfo } from '#contract/routes/cashier.ts';
import type { User } from '#contract/routes/user.ts';
import type { Currency } from '#core/money.ts';
import { Button } from '#ui/button.tsx';
import { Message } from '#ui/states.tsx';
import { Form, Submit } from '#widgets/form.tsx';
import { amountOf, FormCheckbox, FormText } from '#widgets/form-fields.tsx';
import { ProviderLink } from '#widgets/payment-card.tsx';
import { TermsLinks } from '#widgets/terms-links.tsx';
import { tokenizeCard } from './card-token.ts';
import styles from './cashier.module.scss';
import { DepositBonus } from './deposit-bonus.tsx';
import { MethodFields, RangedAmount, valuesOf } from './method-fields.tsx';
import { tooltipOf } from './method-picker.tsx';

const USUAL_QUICK_AMOUNTS = [15, 30, 50, 100, 200];
const QUICK_AMOUNTS: Partial<Record<Currency, readonly number[]>> = {
  INR: [1000, 5000, 10_000, 50_000],
  RUB: [],
};

type CardField = 'AccountNumber' | 'SecurityCode' | 'ExpirationMonth' | 'ExpirationYear';
type Values = Partial<Record<PaymentField | CardField | 'BonusCode', string>> & {
  AgreeWithDepositTerms: boolean;
};

interface DepositFormProps {
  readonly user: User;
  readonly method: PaymentMethod;
  readonly provider: ProviderInfo;
  readonly hasAcceptedTerms: boolean;
}

export function DepositForm({ user, method, provider, hasAcceptedTerms }: DepositFormProps): ReactElement {
  const country = user.Country?.Code ?? '';
  const form = useForm<Values>({
    defaultValues: {
      Country: country,
      CardCountry: country,
      Currency: method.Currencies.includes(user.Currency) ? user.Currency : '',
      BonusCode: depositCodeStore.get(),
      AgreeWithDepositTerms: false,
    },
  });
  const chosen = useWatch({ control: form.control, name: 'Currency' });
  const currency = method.Currencies.find((code) => code === chosen) ?? user.Currency;
  const tooltip = tooltipOf(method);

  async function deposit(values: Values): Promise<Reply<unknown>> {
    const { AccountNumber, SecurityCode, ExpirationMonth, ExpirationYear, BonusCode, AgreeWithDepositTerms } =
      values;
    const token = method.Fields.includes('CardToken')
      ? await tokenizeCard(provider, { AccountNumber, SecurityCode, ExpirationMonth, ExpirationYear })
      : undefined;
    if (token?.ok === false) return token;

    const reply = await sendPayment('payment:deposit', (RequestId) =>
      call('POST /api/deposit/create', {
        ...valuesOf(method, values),
        RequestId,
        PaymentMethod: method.Key,
        Amount: amountOf(values.Amount ?? '', currency),
        CardToken: token?.value,
        BonusCode,
        AgreeWithDepositTerms,
      }),
    );
    // A second tap must not pay again, and a declined card's other fields are worth keeping.
    if (reply.ok) {
      form.reset({ ...values, Amount: '', SecurityCode: '', BonusCode: '' }, { keepDefaultValues: true });
      depositCodeStore.set('');
    }

    return reply;
  }

  const amount = (
    <>
      <RangedAmount currency={currency} range={currency === user.Currency ? method : null} />
      {method.Kind !== 'voucher' && <QuickAmounts currency={currency} />}
    </>
  );

  return (
    <Form form={form} onSubmit={deposit}>
      {provider.IsSandbox && <Message tone="neutral">{t('cashier.sandbox')}</Message>}
      {tooltip && <Message tone="warning">{tooltip}</Message>}
      {method.Link && <ProviderLink address={method.Link}>{t('cashier.getVoucher')}</ProviderLink>}
      <MethodFields method={method} provider={provider} amount={amount} />
      {features.promotions && <DepositBonus leastAmount={method.MinAmount} />}
      {features.promotions && (
        <FormText name="BonusCode" label={t('cashier.field.BonusCode')} autoComplete="off" isOptional />
      )}
      {hasAcceptedTerms ? (
        <p className={styles.note}>{t('cashier.termsAccepted')}</p>
      ) : (
        <FormCheckbox name="AgreeWithDepositTerms" requiredMessage={t('cashier.termsRequired')}>
          {t('cashier.terms')}
        </FormCheckbox>
      )}
      <TermsLinks
        links={{ [PATHS.terms]: t('information.terms'), [PATHS.privacy]: t('information.privacy') }}
      />
      <Submit>{t('cashier.deposit')}</Submit>
    </Form>
  );
}

function QuickAmounts({ currency }: { readonly currency: Currency }): ReactElement | null {
  const { setValue } = useFormContext();
  const amounts = QUICK_AMOUNTS[currency] ?? USUAL_QUICK_AMOUNTS;
  if (amounts.length === 0) return null;

  return (
    <fieldset className={styles.quick} aria-label={t('cashier.quickAmounts')}>
      {amounts.map((amount) => (
        <Button key={amount} onClick={() => setValue('Amount', String(amount), { shouldValidate: true })}>
          {amount.toLocaleString(languageTag)}
        </Button>
      ))}
    </fieldset>
  );
}
