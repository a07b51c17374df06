import type { ReactElement } from 'react';
import { failureText } from '#client/failure-text.ts';
import { t } from '#client/i18n.ts';
import { errorDialogStore } from '#client/overlays.ts';
import { useStore } from '#client/store.ts';
import { Button } from '#ui/button.tsx';
import { Dialog } from '#ui/dialog.tsx';

const close = (): void => errorDialogStore.set(null);

export function ErrorDialog(): ReactElement | null {
  const message = useStore(errorDialogStore);
  if (message === null) return null;

  return (
    <Dialog title={t('site.error')} closeLabel={t('site.close')} onClose={close}>
      <p>{typeof message === 'string' ? message : failureText(message)}</p>
      <Button variant="primary" data-autofocus onClick={close}>
        {t('site.ok')}
      </Button>
    </Dialog>
  );
}
