import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { showError } from '#client/dialogs.ts';
import { t } from '#client/i18n.ts';
import { signIn } from '#client/session.ts';
import { useSiteConfig } from '#client/site-config.ts';
import { Button } from '#ui/button.tsx';
import { Dialog } from '#ui/dialog.tsx';
import { Form, Submit } from '#widgets/form.tsx';
import { FormText } from '#widgets/form-fields.tsx';
import styles from './account.module.scss';

interface Credentials {
  readonly UserName: string;
  readonly Password: string;
}

export function SignInDialog({ onClose }: { readonly onClose: () => void }): ReactElement {
  const demo = useSiteConfig().data?.DemoAccount;
  const form = useForm<Credentials>({ defaultValues: { UserName: '', Password: '' } });

  return (
    <Dialog title={t('account.signIn')} closeLabel={t('site.close')} onClose={onClose}>
      <Form form={form} onSubmit={({ UserName, Password }) => signIn(UserName, Password)}>
        <FormText
          name="UserName"
          label={t('account.userName')}
          autoComplete="username"
          autoCapitalize="none"
          inputMode="email"
          spellCheck={false}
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

      {demo && (
        <div className={styles.demo}>
          <p>{t('account.demoHint', { userName: demo.UserName })}</p>
          <Button onClick={() => signInAsDemo(demo)}>{t('account.useDemo')}</Button>
        </div>
      )}
    </Dialog>
  );
}

async function signInAsDemo({ UserName, Password }: Credentials): Promise<void> {
  const reply = await signIn(UserName, Password);
  if (!reply.ok) showError(reply.reason);
}
