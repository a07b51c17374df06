import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useEffect } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { countryName } from '#client/glossary.ts';
import { load } from '#client/http.ts';
import { languageTag, t } from '#client/i18n.ts';
import { ACCOUNT } from '#client/query-client.ts';
import { useUser } from '#client/session.ts';
import type { RegistrationLists } from '#contract/routes/access.ts';
import type { PaymentMethod } from '#contract/routes/cashier.ts';
import { FormSelect } from '#widgets/form-fields.tsx';

const RETRY_MS = 3000;

function useCountries(): RegistrationLists['Countries'] {
  const { data } = useQuery({
    queryKey: ['payment-countries'],
    queryFn: () => load('GET /api/auth/registrationLists', {}),
    refetchInterval: ({ state }) => state.status === 'error' && RETRY_MS,
  });

  return data?.Countries ?? [];
}

/** `Country` leaves out those that can pay in none of the method's currencies. */
export function CountryField({
  name,
  method,
}: {
  readonly name: 'Country' | 'CardCountry';
  readonly method: PaymentMethod;
}): ReactElement {
  const options = useCountries()
    .filter(
      ({ Currencies }) =>
        name === 'CardCountry' || Currencies.some((code) => method.Currencies.includes(code)),
    )
    .map(({ Code }) => ({ value: Code, label: countryName(Code) }))
    .sort((first, second) => first.label.localeCompare(second.label, languageTag));

  return (
    <FormSelect
      name={name}
      label={t(`cashier.field.${name}`)}
      options={options}
      placeholder={t(options.length > 0 ? 'form.choose' : 'cashier.loadingCountries')}
    />
  );
}

export function CurrencyField({ method }: { readonly method: PaymentMethod }): ReactElement {
  const { setValue } = useFormContext();
  const own = useUser()?.Currency;
  const countries = useCountries();
  const [country, chosen] = useWatch({ name: ['Country', 'Currency'] });

  const payable = countries.find(({ Code }) => Code === country)?.Currencies ?? [];
  const allowed = method.Currencies.filter((code) => code === own || payable.includes(code));
  const isBarred = countries.length > 0 && chosen !== '' && !allowed.includes(chosen);

  useEffect(() => {
    if (isBarred) setValue('Currency', '');
  }, [isBarred, setValue]);

  return (
    <FormSelect
      name="Currency"
      label={t('cashier.field.Currency')}
      hint={chosen && chosen !== own ? t('cashier.otherCurrency', { currency: own }) : undefined}
      options={allowed.map((value) => ({ value, label: value }))}
      placeholder={t(countries.length > 0 ? 'form.choose' : 'cashier.loadingCurrencies')}
    />
  );
}

export function BankField(): ReactElement {
  const { data } = useQuery({
    queryKey: [ACCOUNT, 'banks'],
    queryFn: () => load('GET /api/withdraw/banks', {}),
    refetchInterval: ({ state }) => state.status === 'error' && RETRY_MS,
  });

  return (
    <FormSelect
      name="BankCode"
      label={t('cashier.field.Bank')}
      options={(data?.Banks ?? []).map(({ BankCode, BankName }) => ({ value: BankCode, label: BankName }))}
      placeholder={t(data ? 'form.choose' : 'site.loading')}
    />
  );
}
