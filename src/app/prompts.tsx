import type { ReactElement } from 'react';
import { openAccount } from '#client/account-modal.ts';
import { type Prompt, promptStore } from '#client/dialogs.ts';
import { t } from '#client/i18n.ts';
import { features } from '#client/operator.ts';
import { useUser } from '#client/session.ts';
import { useSiteConfig } from '#client/site-config.ts';
import type { AccountTab } from '#contract/modals.ts';
import { Button } from '#ui/button.tsx';
import { Dialog } from '#ui/dialog.tsx';

const close = (): void => promptStore.set(null);

/** The modals with a fixed wording. */
export function PromptDialog({ prompt }: { readonly prompt: Exclude<Prompt, 'refresh'> }): ReactElement {
  const name = useUser()?.UserName.split('@')[0] ?? '';
  const hasAddFunds = useSiteConfig().data?.AddFundsButtons;
  const isAboutBalance = prompt === 'low-balance' || prompt === 'less-balance';

  return (
    <Dialog title={t(`prompt.${prompt}.title`, { name })} closeLabel={t('site.close')} onClose={close}>
      <p>{t(`prompt.${prompt}.text`)}</p>
      {prompt === 'welcome' && <TabButton tab="deposit">{t('prompt.welcome.deposit')}</TabButton>}
      {isAboutBalance && hasAddFunds && <TabButton tab="deposit">{t('prompt.addFunds')}</TabButton>}
      {prompt === 'low-balance' && features.promotions && (
        <TabButton tab="bonuses">{t('accountTab.bonuses')}</TabButton>
      )}
    </Dialog>
  );
}

function TabButton({ tab, children }: { readonly tab: AccountTab; readonly children: string }): ReactElement {
  function open(): void {
    close();
    openAccount(tab);
  }

  return (
    <Button variant={tab === 'deposit' ? 'primary' : 'secondary'} onClick={open}>
      {children}
    </Button>
  );
}
