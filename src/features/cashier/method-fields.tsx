import { type ComponentProps, Fragment, type ReactElement, type ReactNode } from 'react';
import { minorOf, showMoney } from '#client/format.ts';
import { t } from '#client/i18n.ts';
import type { PaymentField } from '#contract/payments.ts';
import type { PaymentMethod, ProviderInfo } from '#contract/routes/cashier.ts';
import type { Currency } from '#core/money.ts';
import { FormAmount, FormText } from '#widgets/form-fields.tsx';
import { CardFields } from './card-fields.tsx';
import { BankField, CountryField, CurrencyField } from './place-fields.tsx';

const CODE = { autoComplete: 'off', autoCapitalize: 'off', spellCheck: false } as const;

const INPUTS: Partial<Record<PaymentField, Partial<ComponentProps<typeof FormText>>>> = {
  AccountHolderLastName: { autoComplete: 'family-name' },
  AccountName: { autoComplete: 'name' },
  PostalCode: { autoComplete: 'postal-code' },
  NetellerEmail: { inputMode: 'email', autoComplete: 'email' },
  PaparaAccountNumber: { ...CODE, inputMode: 'numeric' },
  BankAccountNumber: { ...CODE, inputMode: 'numeric' },
  BlockchainTag: { ...CODE, inputMode: 'numeric', isOptional: true },
};

/** A method's own fields, as typed. The rest of a form, such as a card's number, is left behind. */
export function valuesOf(
  method: PaymentMethod,
  values: Partial<Record<PaymentField, string>>,
): Partial<Record<PaymentField, string>> {
  return Object.fromEntries(method.Fields.map((field) => [field, values[field]]));
}

interface MethodFieldsProps {
  readonly method: PaymentMethod;
  readonly provider: ProviderInfo;
  readonly isPayout?: boolean;
  readonly amount: ReactNode;
}

export function MethodFields({
  method,
  provider,
  isPayout = false,
  amount,
}: MethodFieldsProps): ReactElement[] {
  function controlOf(field: PaymentField): ReactNode {
    if (field === 'Amount') return amount;
    if (field === 'CardToken') return <CardFields provider={provider} isPayout={isPayout} />;
    if (field === 'Country' || field === 'CardCountry') return <CountryField name={field} method={method} />;
    if (field === 'Currency') return <CurrencyField method={method} />;
    if (field === 'BankCode' && !method.Fields.includes('IBAN')) return <BankField />;

    return <FormText name={field} label={t(`cashier.field.${field}`)} {...(INPUTS[field] ?? CODE)} />;
  }

  return method.Fields.map((field) => <Fragment key={field}>{controlOf(field)}</Fragment>);
}

interface RangedAmountProps {
  readonly currency: Currency;
  /** Null when paying in another currency than the account's, whose range the server knows. */
  readonly range: Pick<PaymentMethod, 'MinAmount' | 'MaxAmount'> | null;
}

export function RangedAmount({ currency, range }: RangedAmountProps): ReactElement {
  const label = t('cashier.field.Amount');
  if (!range) return <FormAmount name="Amount" label={label} currency={currency} />;

  const [least, most] = [showMoney(range.MinAmount, currency), showMoney(range.MaxAmount, currency)];
  const check = (minor: bigint): string | undefined => {
    if (minor < minorOf(range.MinAmount, currency)) return t('cashier.tooLittle', { amount: least });
    return minor > minorOf(range.MaxAmount, currency) ? t('cashier.tooMuch', { amount: most }) : undefined;
  };

  return (
    <FormAmount
      name="Amount"
      label={label}
      currency={currency}
      hint={t('cashier.range', { least, most })}
      check={check}
    />
  );
}
