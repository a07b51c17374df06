import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactElement, useEffect, useState } from 'react';
import { useForm } from 'react-hook-form';
import { useShowDate } from '#client/dates.ts';
import { showSuccess } from '#client/dialogs.ts';
import { call, load } from '#client/http.ts';
import { t } from '#client/i18n.ts';
import { ACCOUNT } from '#client/query-client.ts';
import { Row, Rows, Section } from '#ui/section.tsx';
import { Badge } from '#ui/states.tsx';
import { Form, Submit } from '#widgets/form.tsx';
import { FormText } from '#widgets/form-fields.tsx';
import { Loaded } from '#widgets/loaded.tsx';
import { Pager } from '#widgets/pager.tsx';
import { deviceName } from './device-name.ts';
import { NO_PASSWORD, PasswordFields } from './password-fields.tsx';

export function SecuritySection(): ReactElement {
  return (
    <>
      <Section title={t('security.change')} text={t('security.changeHint')}>
        <ChangePasswordForm />
      </Section>
      <Section title={t('security.history')} text={t('security.historyHint')}>
        <LoginHistory />
      </Section>
    </>
  );
}

function ChangePasswordForm(): ReactElement {
  const form = useForm({ defaultValues: { CurrentPassword: '', ...NO_PASSWORD } });
  const { isSubmitSuccessful } = form.formState;

  useEffect(() => {
    if (!isSubmitSuccessful) return;

    form.reset();
    showSuccess(t('security.changed'));
  }, [isSubmitSuccessful, form]);

  return (
    <Form form={form} onSubmit={(values) => call('POST /api/auth/changePassword', values)}>
      <FormText
        name="CurrentPassword"
        label={t('security.currentPassword')}
        type="password"
        autoComplete="current-password"
      />
      <PasswordFields label={t('security.newPassword')} />
      <Submit>{t('security.change')}</Submit>
    </Form>
  );
}

function LoginHistory(): ReactElement {
  const [Page, setPage] = useState(1);
  const showDate = useShowDate();
  const logins = useQuery({
    queryKey: [ACCOUNT, 'profile', 'logins', Page],
    queryFn: () => load('GET /api/user/loginHistory', { Page }),
    placeholderData: keepPreviousData,
    staleTime: 0,
  });

  return (
    <Loaded query={logins}>
      {(page) => (
        <>
          <Rows empty={t('security.noLogins')}>
            {page.Items.map((login) => (
              <Row
                key={login.Id}
                title={deviceName(login.UserAgent)}
                detail={`${showDate(login.Date, 'moment')} · ${login.Address}`}
              >
                <Badge tone={login.IsSuccess ? 'good' : 'bad'}>
                  {t(login.IsSuccess ? 'security.signedIn' : 'security.failed')}
                </Badge>
              </Row>
            ))}
          </Rows>
          <Pager of={page} onChange={setPage} />
        </>
      )}
    </Loaded>
  );
}
