import { useQuery } from '@tanstack/react-query';
import { Gem } from 'lucide-react';
import type { ReactElement } from 'react';
import { localName } from '#client/glossary.ts';
import { useUnspoiled } from '#client/held-results.ts';
import { call, load } from '#client/http.ts';
import { t } from '#client/i18n.ts';
import { ACCOUNT } from '#client/query-client.ts';
import { useUser } from '#client/session.ts';
import { createStore, useStore } from '#client/store.ts';
import { Button } from '#ui/button.tsx';
import { Dialog } from '#ui/dialog.tsx';
import { JackpotAmount } from './jackpot-amount.tsx';
import styles from './jackpots.module.scss';

const dismissedStore = createStore<readonly number[]>([]);

/** It has no place among the overlays: it opens over any other modal, and neither closes nor replaces it. */
export function JackpotWinDialog(): ReactElement | null {
  const dismissed = useStore(dismissedStore);
  const { data } = useQuery({
    queryKey: [ACCOUNT, 'jackpot-wins'],
    queryFn: () => load('GET /api/mysteryjackpots/unseen', {}),
    enabled: Boolean(useUser()),
  });
  const win = useUnspoiled(data)?.Winnings.find(({ Id }) => !dismissed.includes(Id));
  if (!win) return null;

  // If the server does not hear of it, the player is told again on the next visit.
  const dismiss = (): void => {
    dismissedStore.set([...dismissed, win.Id]);
    void call('POST /api/mysteryjackpots/seen', { Id: win.Id });
  };

  return (
    <Dialog key={win.Id} title={t('jackpots.win.title')} closeLabel={t('site.close')} onClose={dismiss}>
      <div className={styles.colossus}>
        <Gem size={40} strokeWidth={1.5} aria-hidden />
        <span className={styles.name}>{localName(win.Name)}</span>
        <JackpotAmount jackpot={{ ...win, Id: win.JackpotId }} />
      </div>
      <p>{t('jackpots.win.text', { game: localName(win.GameTitle) })}</p>
      <Button variant="primary" onClick={dismiss}>
        {t('site.ok')}
      </Button>
    </Dialog>
  );
}
