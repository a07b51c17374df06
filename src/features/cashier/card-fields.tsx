import type { ReactElement } from 'react';
import { useFormContext } from 'react-hook-form';
import { t } from '#client/i18n.ts';
import type { ProviderInfo } from '#contract/routes/cashier.ts';
import { Button } from '#ui/button.tsx';
import { Disclosure } from '#ui/disclosure.tsx';
import { FieldRow } from '#widgets/form.tsx';
import { FormSelect, FormText } from '#widgets/form-fields.tsx';
import styles from './cashier.module.scss';

const EXPIRY_YEARS = 14;

function counting(first: number, length: number): { value: string; label: string }[] {
  return Array.from({ length }, (_, index) => String(first + index).padStart(2, '0')).map((value) => ({
    value,
    label: value,
  }));
}

interface CardFieldsProps {
  readonly provider: ProviderInfo;
  /** A payout needs the number alone. */
  readonly isPayout?: boolean;
}

export function CardFields({ provider, isPayout }: CardFieldsProps): ReactElement {
  const { setValue } = useFormContext();
  const numberField = isPayout ? 'CreditCardNumber' : 'AccountNumber';
  const thisYear = new Date().getFullYear();
  // A browser must not offer the player's real card to a sandbox.
  const complete = (token: string): string => (provider.IsSandbox ? 'off' : token);

  function fillIn(number: string): void {
    const rest = { ExpirationMonth: '12', ExpirationYear: String(thisYear + 1), SecurityCode: '123' };

    for (const [name, value] of Object.entries({ [numberField]: number, ...(!isPayout && rest) }))
      setValue(name, value, { shouldValidate: true });
  }

  return (
    <>
      <FormText
        name={numberField}
        label={t('cashier.field.AccountNumber')}
        inputMode="numeric"
        maxLength={40}
        autoComplete={complete('cc-number')}
      />
      {!isPayout && (
        <FieldRow>
          <FormSelect
            name="ExpirationMonth"
            label={t('cashier.field.ExpirationMonth')}
            options={counting(1, 12)}
            placeholder="–"
            autoComplete={complete('cc-exp-month')}
          />
          <FormSelect
            name="ExpirationYear"
            label={t('cashier.field.ExpirationYear')}
            options={counting(thisYear, EXPIRY_YEARS)}
            placeholder="–"
            autoComplete={complete('cc-exp-year')}
          />
          <FormText
            name="SecurityCode"
            label={t('cashier.field.SecurityCode')}
            inputMode="numeric"
            maxLength={8}
            autoComplete={complete('cc-csc')}
          />
        </FieldRow>
      )}
      {provider.TestCards.length > 0 && (
        <Disclosure label={t('cashier.testCards')}>
          {provider.TestCards.map((card) => {
            const number = card.Number.replace(/\d{4}(?=\d)/g, '$& ');

            return (
              <Button key={number} className={styles.testCard} onClick={() => fillIn(number)}>
                {number} <small>{t(`cashier.testCard.${card.Outcome}`)}</small>
              </Button>
            );
          })}
        </Disclosure>
      )}
    </>
  );
}
