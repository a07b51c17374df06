import { useMutation } from '@tanstack/react-query';
import { type FormEvent, type ReactElement, useEffect, useState } from 'react';
import { failureText } from '#client/failure-text.ts';
import { t } from '#client/i18n.ts';
import { closeOverlay } from '#client/overlays.ts';
import { signIn, useUser } from '#client/session.ts';
import { useSiteConfig } from '#client/site-config.ts';
import { Button } from '#ui/button.tsx';
import { Dialog } from '#ui/dialog.tsx';
import { TextField } from '#ui/field.tsx';
import { Message } from '#ui/states.tsx';
import styles from './account.module.scss';

const close = (): void => closeOverlay('sign-in');

export function SignInDialog(): ReactElement {
  const demo = useSiteConfig().data?.DemoAccount;
  const [UserName, setUserName] = useState('');
  const [Password, setPassword] = useState('');
  const attempt = useMutation({
    mutationFn: (account: { UserName: string; Password: string }) =>
      signIn(account.UserName, account.Password),
    // The password must not linger in the cache.
    gcTime: 0,
  });

  const isSignedIn = Boolean(useUser());
  useEffect(() => {
    if (isSignedIn) close();
  }, [isSignedIn]);

  function submit(event: FormEvent): void {
    event.preventDefault();
    attempt.mutate({ UserName, Password });
  }

  return (
    <Dialog title={t('account.signIn')} closeLabel={t('site.close')} onClose={close}>
      <form className={styles.form} onSubmit={submit}>
        <TextField
          label={t('account.userName')}
          name="UserName"
          autoComplete="username"
          autoCapitalize="none"
          inputMode="email"
          spellCheck={false}
          required
          data-autofocus
          value={UserName}
          onChange={({ target }) => setUserName(target.value)}
        />
        <TextField
          label={t('account.password')}
          name="Password"
          type="password"
          autoComplete="current-password"
          required
          value={Password}
          onChange={({ target }) => setPassword(target.value)}
        />
        {attempt.data?.ok === false && <Message tone="bad">{failureText(attempt.data.reason)}</Message>}
        <Button type="submit" variant="primary" disabled={attempt.isPending}>
          {t('account.signIn')}
        </Button>
      </form>

      {demo && (
        <div className={styles.demo}>
          <p>{t('account.demoHint', { userName: demo.UserName })}</p>
          <Button disabled={attempt.isPending} onClick={() => attempt.mutate(demo)}>
            {t('account.useDemo')}
          </Button>
        </div>
      )}
    </Dialog>
  );
}
