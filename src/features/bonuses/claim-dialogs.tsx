import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { useLocation } from 'wouter';
import { claimErrorStore, closeBonusDialogs, isClaimOpenStore } from '#client/bonus-dialogs.ts';
import { depositCodeStore } from '#client/bonuses.ts';
import { t } from '#client/i18n.ts';
import { serverText } from '#client/server-text.ts';
import { useStore } from '#client/store.ts';
import { PATHS } from '#contract/paths.ts';
import { Button } from '#ui/button.tsx';
import { Dialog } from '#ui/dialog.tsx';
import { Form, Submit } from '#widgets/form.tsx';
import { FormText } from '#widgets/form-fields.tsx';
import { claimCode } from './claim.ts';

const DEPOSIT_WORDS = ['deposit', 'assigned', 'bonus'];

/** The error lies over the form, which keeps the code for another try. */
export function ClaimDialogs(): ReactElement {
  const isOpen = useStore(isClaimOpenStore);
  const error = useStore(claimErrorStore);

  return (
    <>
      {isOpen && <ClaimForm />}
      {error && <ClaimError {...error} />}
    </>
  );
}

function ClaimForm(): ReactElement {
  const form = useForm({ defaultValues: { BonusCode: '' } });

  return (
    <Dialog title={t('bonus.claim.title')} closeLabel={t('site.close')} onClose={closeBonusDialogs}>
      <Form form={form} onSubmit={({ BonusCode }) => claimCode(BonusCode).then(() => undefined)}>
        <FormText
          name="BonusCode"
          label={t('bonus.claim.field')}
          autoComplete="off"
          autoCapitalize="characters"
          spellCheck={false}
          maxLength={64}
          data-autofocus
        />
        <Submit>{t('bonus.claim.button')}</Submit>
      </Form>
    </Dialog>
  );
}

function ClaimError({ message, code }: { readonly message: string; readonly code: string }): ReactElement {
  const [, navigate] = useLocation();
  const needsDeposit = DEPOSIT_WORDS.every((word) => message.toLowerCase().includes(word));
  const close = (): void => claimErrorStore.set(null);

  function deposit(): void {
    closeBonusDialogs();
    depositCodeStore.set(code.trim());
    navigate(`${PATHS.user}/deposit`);
  }

  return (
    <Dialog title={t('bonus.claim.errorTitle')} closeLabel={t('site.close')} onClose={close}>
      <p>{serverText(message)}</p>
      <Button variant="primary" data-autofocus onClick={needsDeposit ? deposit : close}>
        {t(needsDeposit ? 'bonus.deposit' : 'bonus.claim.ok')}
      </Button>
    </Dialog>
  );
}
