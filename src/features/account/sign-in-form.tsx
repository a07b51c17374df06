import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { showError } from '#client/dialogs.ts';
import { t } from '#client/i18n.ts';
import { signIn } from '#client/session.ts';
import { useSiteConfig } from '#client/site-config.ts';
import { Button } from '#ui/button.tsx';
import { AS_TYPED } from '#widgets/field-checks.ts';
import { Form, Submit } from '#widgets/form.tsx';
import { FormText } from '#widgets/form-fields.tsx';
import styles from './forms.module.scss';

interface Credentials {
  readonly UserName: string;
  readonly Password: string;
}

export function SignInForm(): ReactElement {
  const form = useForm<Credentials>({ defaultValues: { UserName: '', Password: '' } });

  return (
    <Form form={form} onSubmit={({ UserName, Password }) => signIn(UserName, Password)}>
      <FormText
        name="UserName"
        label={t('account.userName')}
        {...AS_TYPED}
        autoComplete="username"
        inputMode="email"
        data-autofocus
      />
      <FormText
        name="Password"
        label={t('account.password')}
        type="password"
        autoComplete="current-password"
      />
      <Submit>{t('account.signIn')}</Submit>
    </Form>
  );
}

export function DemoSignIn(): ReactElement | null {
  const demo = useSiteConfig().data?.DemoAccount;
  if (!demo) return null;

  return (
    <div className={styles.demo}>
      <p className={styles.note}>{t('account.demoHint', { userName: demo.UserName })}</p>
      <Button onClick={() => signInAs(demo)}>{t('account.useDemo')}</Button>
    </div>
  );
}

async function signInAs({ UserName, Password }: Credentials): Promise<void> {
  const reply = await signIn(UserName, Password);
  if (!reply.ok) showError(reply.reason);
}
