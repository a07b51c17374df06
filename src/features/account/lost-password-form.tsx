import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { Link } from 'wouter';
import { call } from '#client/http.ts';
import { language, t } from '#client/i18n.ts';
import { useSiteConfig } from '#client/site-config.ts';
import { PATHS } from '#contract/paths.ts';
import { buttonClass } from '#ui/button.tsx';
import { Message } from '#ui/states.tsx';
import { AS_TYPED, ruled } from '#widgets/field-checks.ts';
import { Form, Submit } from '#widgets/form.tsx';
import { FormText } from '#widgets/form-fields.tsx';
import styles from './forms.module.scss';

export function LostPasswordForm(): ReactElement {
  const form = useForm({ defaultValues: { Email: '' } });
  const hasOutbox = useSiteConfig().data?.HasOutbox;
  const isSent = form.formState.isSubmitSuccessful;

  return (
    <Form
      form={form}
      onSubmit={(values) => call('POST /api/auth/lostPassword', { ...values, Language: language })}
    >
      <p className={styles.note}>{t('lostPassword.text')}</p>
      <FormText {...ruled('Email')} {...AS_TYPED} inputMode="email" autoComplete="email" data-autofocus />
      <Submit>{t('lostPassword.send')}</Submit>
      {isSent && <Message tone="good">{t('lostPassword.sent')}</Message>}
      {isSent && hasOutbox && (
        <Link href={PATHS.outbox} className={buttonClass()}>
          {t('outbox.open')}
        </Link>
      )}
    </Form>
  );
}
