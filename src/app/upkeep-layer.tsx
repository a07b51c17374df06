import { type ReactElement, useEffect, useState } from 'react';
import { promptStore, showError } from '#client/dialogs.ts';
import { t } from '#client/i18n.ts';
import { keepShell } from '#client/keep-shell.ts';
import { operator } from '#client/operator.ts';
import { knownUser } from '#client/session.ts';
import { loadSiteConfig, useSiteConfig } from '#client/site-config.ts';
import { useStore } from '#client/store.ts';
import { fetchHash, refreshPage } from '#client/version.ts';
import { Button } from '#ui/button.tsx';
import { Dialog } from '#ui/dialog.tsx';

// Once for the page, however often the layer is mounted.
void keepShell();
if (operator.chatUrl)
  document.head.append(Object.assign(document.createElement('script'), { src: operator.chatUrl }));

/** It loads right after the first price, since a deploy may take its files away before they are needed. */
export function UpkeepLayer(): ReactElement | null {
  useMissingConfigAlert();

  return useStore(promptStore) === 'refresh' ? <RefreshDialog /> : null;
}

function useMissingConfigAlert(): void {
  const { data, errorUpdateCount, refetch } = useSiteConfig();
  const hasFailed = data === undefined && errorUpdateCount > 0;

  useEffect(() => {
    async function tell(): Promise<void> {
      const hasNetwork = knownUser() !== undefined || (await fetchHash()) !== null;
      if (!hasNetwork) return;

      // The network may have come back only just now.
      if (await loadSiteConfig().catch(() => null)) await refetch();
      else if (/Mac|iPhone/.test(navigator.userAgent)) showError(t('prompt.noConfiguration'));
      else alert(t('prompt.noConfiguration'));
    }

    if (hasFailed) void tell();
  }, [hasFailed, refetch]);
}

function RefreshDialog(): ReactElement {
  const [isWorking, setWorking] = useState(false);

  function refresh(): void {
    setWorking(true);
    void refreshPage();
  }

  return (
    <Dialog
      title={t('prompt.refresh.title')}
      closeLabel={t('site.close')}
      onClose={() => promptStore.set(null)}
    >
      <p>{t('prompt.refresh.text')}</p>
      <Button variant="primary" isBusy={isWorking} onClick={refresh}>
        {t(isWorking ? 'prompt.refresh.working' : 'prompt.refresh.button')}
      </Button>
    </Dialog>
  );
}
