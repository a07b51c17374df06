import { type ReactElement, useEffect, useState } from 'react';
import { type AccountTab, openAccount } from '#client/account-modal.ts';
import { type Prompt, promptStore } from '#client/dialogs.ts';
import { t } from '#client/i18n.ts';
import { features } from '#client/operator.ts';
import { pendingCommands } from '#client/pending-commands.ts';
import { useUser } from '#client/session.ts';
import { useSiteConfig } from '#client/site-config.ts';
import { useStore } from '#client/store.ts';
import { Button } from '#ui/button.tsx';
import { Dialog } from '#ui/dialog.tsx';

const CLEAR_DEADLINE_MS = 3000;

const close = (): void => promptStore.set(null);

/** The modals with a fixed wording. */
export function PromptDialog({ prompt }: { readonly prompt: Prompt }): ReactElement {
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
      {prompt === 'refresh' && <RefreshButton />}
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

function RefreshButton(): ReactElement {
  const [isWorking, setWorking] = useState(false);
  const userId = useUser()?.ID;
  const isMoneyInFlight = useStore(pendingCommands, (commands) =>
    commands.some((command) => command.userId === userId),
  );

  useEffect(() => {
    if (!isWorking || isMoneyInFlight) return;

    const deadline = new Promise((resolve) => setTimeout(resolve, CLEAR_DEADLINE_MS));
    void Promise.race([Promise.allSettled([clearCaches()]), deadline]).then(() => location.reload());
  }, [isWorking, isMoneyInFlight]);

  return (
    <Button variant="primary" isBusy={isWorking} onClick={() => setWorking(true)}>
      {t(isWorking ? 'prompt.refresh.working' : 'prompt.refresh.button')}
    </Button>
  );
}

/** Fails on plain HTTP, which has no cache storage. */
async function clearCaches(): Promise<void> {
  for (const name of await caches.keys()) await caches.delete(name);
}
