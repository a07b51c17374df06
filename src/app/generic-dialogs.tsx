import type { ReactElement } from 'react';
import { questionStore, successDialogStore } from '#client/dialogs.ts';
import { failureText } from '#client/failure-text.ts';
import { t } from '#client/i18n.ts';
import { errorDialogStore } from '#client/overlays.ts';
import { useUser } from '#client/session.ts';
import { useStore } from '#client/store.ts';
import { Button } from '#ui/button.tsx';
import { Dialog, DialogActions } from '#ui/dialog.tsx';

export function GenericDialogs(): ReactElement {
  const error = useStore(errorDialogStore);
  const success = useStore(successDialogStore);
  const question = useStore(questionStore);
  const currency = useUser()?.Currency;

  return (
    <>
      {question && (
        <Dialog title={question.title} closeLabel={t('site.close')} onClose={() => question.answer(false)}>
          <p>{question.text}</p>
          <DialogActions>
            <Button variant="primary" onClick={() => question.answer(true)}>
              {question.confirmLabel ?? t('site.confirm')}
            </Button>
            <Button data-autofocus onClick={() => question.answer(false)}>
              {question.cancelLabel ?? t('site.close')}
            </Button>
          </DialogActions>
        </Dialog>
      )}
      {success !== null && (
        <Notice title={t('site.success')} text={success} onClose={() => successDialogStore.set(null)} />
      )}
      {error !== null && (
        <Notice
          title={t('site.error')}
          text={typeof error === 'string' ? error : failureText(error, currency)}
          onClose={() => errorDialogStore.set(null)}
        />
      )}
    </>
  );
}

interface NoticeProps {
  readonly title: string;
  readonly text: string;
  readonly onClose: () => void;
}

function Notice({ title, text, onClose }: NoticeProps): ReactElement {
  return (
    <Dialog title={title} closeLabel={t('site.close')} onClose={onClose}>
      <p>{text}</p>
      <Button variant="primary" data-autofocus onClick={onClose}>
        {t('site.ok')}
      </Button>
    </Dialog>
  );
}
