import type { ReactElement } from 'react';
import { t } from '#client/i18n.ts';
import { useOpenTickets } from '#client/open-tickets.ts';
import { showPanel } from '#client/overlays.ts';
import { Button } from '#ui/button.tsx';
import { Message } from '#ui/states.tsx';
import styles from './betslip.module.scss';

/** A receipt does not outlive a reload or a new pick, but the offer on it runs on. */
export function TraderReminder(): ReactElement | null {
  const { withTrader } = useOpenTickets();
  if (!withTrader) return null;

  return (
    <div className={styles.reminder}>
      <Message tone="warning">
        {t(withTrader.Offer ? 'receipt.offer' : 'receipt.referred')}
        <div className={styles.remedies}>
          <Button onClick={() => showPanel('pending')}>{t('receipt.showTicket')}</Button>
        </div>
      </Message>
    </div>
  );
}
