import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { type ReactElement, useEffect } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { countryName } from '#client/glossary.ts';
import { load } from '#client/http.ts';
import { languageTag, t } from '#client/i18n.ts';
import type { RegistrationLists } from '#contract/routes/access.ts';
import type { Currency } from '#core/money.ts';
import { FieldRow } from '#widgets/form.tsx';
import { FormSelect } from '#widgets/form-fields.tsx';

const RETRY_MS = 3000;

function useLists(): UseQueryResult<RegistrationLists> {
  return useQuery({
    queryKey: ['registration-lists'],
    queryFn: () => load('GET /api/auth/registrationLists', {}),
    refetchInterval: ({ state }) => state.status === 'error' && RETRY_MS,
  });
}

/** Without the countries that `currency` excludes. */
export function CountryField({ currency }: { readonly currency: string }): ReactElement {
  const lists = useLists().data;
  const excluded = lists?.Currencies.find(({ Code }) => Code === currency)?.ExcludedCountries ?? [];
  const options = (lists?.Countries ?? [])
    .filter(({ Code }) => !excluded.includes(Code))
    .map(({ Code }) => ({ value: Code, label: countryName(Code) }))
    .sort((first, second) => first.label.localeCompare(second.label, languageTag));

  return (
    <FormSelect
      name="Country"
      label={t('field.Country')}
      autoComplete="country"
      placeholder={t(lists ? 'form.choose' : 'site.loading')}
      options={options}
    />
  );
}

export function ResidenceFields(): ReactElement {
  const { control, getValues, setValue } = useFormContext<{ Country: string; Currency: Currency | '' }>();
  const [country, currency] = useWatch({ control, name: ['Country', 'Currency'] });
  const lists = useLists().data;
  const visitor = useQuery({
    queryKey: ['visitor'],
    queryFn: () => load('GET /api/user/visitorInfo', {}),
  }).data;
  const allowed =
    lists?.Countries.find(({ Code }) => Code === country)?.Currencies ??
    lists?.Currencies.map(({ Code }) => Code);

  useEffect(() => {
    const isServed = lists?.Countries.some(({ Code }) => Code === visitor?.CountryCode);
    if (!visitor?.CountryCode || !isServed || getValues('Country') || getValues('Currency')) return;

    setValue('Country', visitor.CountryCode);
    setValue('Currency', visitor.Currency);
  }, [visitor, lists, getValues, setValue]);

  useEffect(() => {
    if (currency && allowed && !allowed.includes(currency)) setValue('Currency', '');
  }, [currency, allowed, setValue]);

  return (
    <FieldRow>
      <CountryField currency={currency} />
      <FormSelect
        name="Currency"
        label={t('field.Currency')}
        hint={t('register.currencyHint')}
        placeholder={t(allowed ? 'form.choose' : 'register.loadingCurrencies')}
        options={(allowed ?? []).map((code) => ({ value: code, label: code }))}
      />
    </FieldRow>
  );
}
