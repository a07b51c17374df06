import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { Link, useLocation, useSearch } from 'wouter';
import { showSuccess } from '#client/dialogs.ts';
import { call, type Reply } from '#client/http.ts';
import { t } from '#client/i18n.ts';
import { announceUser } from '#client/session.ts';
import { PATHS } from '#contract/paths.ts';
import { buttonClass } from '#ui/button.tsx';
import { Message } from '#ui/states.tsx';
import { Form, Submit } from '#widgets/form.tsx';
import { CardPage } from './card-page.tsx';
import { NO_PASSWORD, PasswordFields } from './password-fields.tsx';

export function SetPasswordPage(): ReactElement {
  const Token = new URLSearchParams(useSearch()).get('token') ?? '';
  const [, navigate] = useLocation();
  const form = useForm({ defaultValues: NO_PASSWORD });
  const link = useQuery({
    queryKey: ['reset-link', Token],
    queryFn: () => call('POST /api/auth/checkResetLink', { Token }),
    gcTime: 0,
  }).data;
  const isDead = link?.ok === false && ['ResetLinkInvalid', 'InvalidInput'].includes(link.reason.Name);

  async function submit(values: typeof NO_PASSWORD): Promise<Reply<unknown>> {
    const reply = await call('POST /api/auth/setPassword', { ...values, Token });
    if (!reply.ok) return reply;

    announceUser(reply.value);
    navigate(PATHS.home, { replace: true });
    showSuccess(t('security.changed'));
    return reply;
  }

  return (
    <CardPage name="set-password" title={t('access.title.set-password')}>
      {isDead ? (
        <>
          <Message tone="bad">{t('refusal.ResetLinkInvalid')}</Message>
          <Link href={PATHS.lostPassword} className={buttonClass('primary')}>
            {t('lostPassword.askAgain')}
          </Link>
        </>
      ) : (
        <Form form={form} onSubmit={submit}>
          <PasswordFields label={t('security.newPassword')} />
          <Submit>{t('security.set')}</Submit>
        </Form>
      )}
    </CardPage>
  );
}
