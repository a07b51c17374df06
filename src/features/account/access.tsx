// Signing in, registering and asking for a password link: in a dialog over any page, or as pages of their own.

import { type ReactElement, useState } from 'react';
import { Redirect, useLocation } from 'wouter';
import { t } from '#client/i18n.ts';
import { useUser } from '#client/session.ts';
import { PATHS } from '#contract/paths.ts';
import { Button } from '#ui/button.tsx';
import { Dialog } from '#ui/dialog.tsx';
import { Skeleton } from '#ui/states.tsx';
import { CardPage } from './card-page.tsx';
import styles from './forms.module.scss';
import { LostPasswordForm } from './lost-password-form.tsx';
import { RegisterForm } from './register-form.tsx';
import { DemoSignIn, SignInForm } from './sign-in-form.tsx';

const VIEWS = {
  login: { Form: SignInForm, path: PATHS.login, others: ['lost-password', 'register'] },
  register: { Form: RegisterForm, path: PATHS.register, others: ['login'] },
  'lost-password': { Form: LostPasswordForm, path: PATHS.lostPassword, others: ['login'] },
} as const;

type View = keyof typeof VIEWS;

export function AccessDialog({
  first,
  onClose,
}: {
  readonly first: View;
  readonly onClose: () => void;
}): ReactElement {
  const [view, setView] = useState(first);

  return (
    <Dialog key={view} title={t(`access.title.${view}`)} closeLabel={t('site.close')} onClose={onClose}>
      <Access view={view} onSwitch={setView} />
    </Dialog>
  );
}

export function AccessPage({ view }: { readonly view: View }): ReactElement {
  const user = useUser();
  const [, navigate] = useLocation();
  if (user) return <Redirect to={PATHS.home} replace />;

  return (
    <CardPage name={view} title={t(`access.title.${view}`)}>
      {user === null ? (
        <Access view={view} onSwitch={(other) => navigate(VIEWS[other].path)} />
      ) : (
        <Skeleton label={t('site.loading')} rows={3} />
      )}
    </CardPage>
  );
}

function Access({
  view,
  onSwitch,
}: {
  readonly view: View;
  readonly onSwitch: (view: View) => void;
}): ReactElement {
  const { Form, others } = VIEWS[view];

  return (
    <>
      <Form />
      <div className={styles.others}>
        {others.map((other) => (
          <Button key={other} variant="quiet" onClick={() => onSwitch(other)}>
            {t(`access.switchTo.${other}`)}
          </Button>
        ))}
      </div>
      {view === 'login' && <DemoSignIn />}
    </>
  );
}
