import { type ReactElement, useEffect } from 'react';
import { useForm } from 'react-hook-form';
import { call, type Reply } from '#client/http.ts';
import { t } from '#client/i18n.ts';
import { LIMIT_KINDS, LIMIT_PERIODS, type LimitKind, type LimitPeriod } from '#contract/safer-gambling.ts';
import type { Currency } from '#core/money.ts';
import { FieldRow, Form, Submit } from '#widgets/form.tsx';
import { amountOf, FormAmount, FormSelect } from '#widgets/form-fields.tsx';
import { adopt } from './use-safer-gambling.ts';

interface Values {
  Kind: LimitKind;
  Period: LimitPeriod;
  Amount: string;
}

interface LimitFormProps {
  readonly currency: Currency;
  readonly isDepositOnly?: boolean;
  readonly onSaved?: () => void;
}

export function LimitForm({ currency, isDepositOnly, onSaved }: LimitFormProps): ReactElement {
  const form = useForm<Values>({ defaultValues: { Kind: 'deposit', Period: 'day', Amount: '' } });
  const { isSubmitSuccessful } = form.formState;

  useEffect(() => {
    if (isSubmitSuccessful) form.reset({ ...form.getValues(), Amount: '' });
  }, [isSubmitSuccessful, form]);

  async function save(values: Values): Promise<Reply<unknown>> {
    const reply = await call('POST /api/saferGambling/setLimit', {
      ...values,
      Amount: amountOf(values.Amount, currency),
    });
    if (reply.ok) onSaved?.();

    return adopt(reply);
  }

  return (
    <Form form={form} onSubmit={save}>
      <FieldRow>
        {!isDepositOnly && (
          <FormSelect
            name="Kind"
            label={t('limits.kindLabel')}
            options={LIMIT_KINDS.map((value) => ({ value, label: t(`limits.kind.${value}`) }))}
          />
        )}
        <FormSelect
          name="Period"
          label={t('limits.periodLabel')}
          options={LIMIT_PERIODS.map((value) => ({ value, label: t(`limits.period.${value}`) }))}
        />
      </FieldRow>
      <FormAmount name="Amount" label={t('limits.amount')} currency={currency} />
      <Submit>{t('limits.set')}</Submit>
    </Form>
  );
}
