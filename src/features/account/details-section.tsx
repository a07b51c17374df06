import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { showSuccess } from '#client/dialogs.ts';
import { countryName } from '#client/glossary.ts';
import { call, load, type Reply } from '#client/http.ts';
import { t } from '#client/i18n.ts';
import { ACCOUNT, queryClient } from '#client/query-client.ts';
import { checkSession, useUser } from '#client/session.ts';
import type { Details } from '#contract/routes/profile.ts';
import type { User } from '#contract/routes/user.ts';
import { Figure, Figures } from '#ui/figures.tsx';
import { Section } from '#ui/section.tsx';
import { Form, Submit } from '#widgets/form.tsx';
import { FormCheckbox } from '#widgets/form-fields.tsx';
import { Loaded } from '#widgets/loaded.tsx';
import { ContactFields, IdentityFields, NO_DETAILS } from './personal-fields.tsx';
import { CountryField } from './residence-fields.tsx';

const DETAILS_KEY = [ACCOUNT, 'profile', 'details'];

export function DetailsSection(): ReactElement {
  const user = useUser();
  const query = useQuery({ queryKey: DETAILS_KEY, queryFn: () => load('GET /api/user/details', {}) });

  return <Loaded query={query}>{(details) => user && <DetailsForm user={user} details={details} />}</Loaded>;
}

function DetailsForm({ user, details }: { readonly user: User; readonly details: Details }): ReactElement {
  const stored = {
    ...details,
    Gender: details.Gender ?? NO_DETAILS.Gender,
    BirthDay: String(details.BirthDay ?? ''),
    BirthMonth: String(details.BirthMonth ?? ''),
    BirthYear: String(details.BirthYear ?? ''),
    Country: user.Country?.Code ?? '',
  };
  // What changes elsewhere shows here, except in a field that is being edited.
  const form = useForm({ values: stored, resetOptions: { keepDirtyValues: true } });

  async function save(values: typeof stored): Promise<Reply<unknown>> {
    const reply = await call('POST /api/user/details', values);
    if (!reply.ok) return reply;

    queryClient.setQueryData(DETAILS_KEY, reply.value);
    checkSession();
    showSuccess(t('details.saved'));
    return reply;
  }

  return (
    <>
      <Section title={t('details.account')}>
        <Figures>
          <Figure label={t('field.UserName')}>{user.UserName}</Figure>
          <Figure label={t('field.Email')}>{details.Email || '–'}</Figure>
          {user.Country && <Figure label={t('field.Country')}>{countryName(user.Country.Code)}</Figure>}
          <Figure label={t('field.Currency')}>{user.CurrencySystemAbbreviature}</Figure>
          {details.UserID && <Figure label={t('details.personalId')}>{details.UserID}</Figure>}
        </Figures>
      </Section>
      <Section title={t('details.personal')} text={details.IsIdentityFixed ? t('details.fixed') : undefined}>
        <Form form={form} onSubmit={save}>
          <IdentityFields isFixed={details.IsIdentityFixed} />
          {!user.Country && <CountryField currency={user.Currency} />}
          <ContactFields />
          <FormCheckbox name="AllowEmailNotification">{t('field.AllowEmailNotification')}</FormCheckbox>
          <Submit>{t('details.save')}</Submit>
        </Form>
      </Section>
    </>
  );
}
