import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button, IconButton } from '#ui/button.tsx';
import { Message } from '#ui/states.tsx';
import styles from './frame.module.scss';
import { tellPage } from './launch.ts';
import { useSession } from './session.ts';
import { t } from './texts.ts';

export function Notices(): ReactElement | null {
  const { session, seat, phase, notice, isReconnecting } = useSession();
  const isPaying = phase === 'idle' && seat.Round?.Status === 'paying' && Number(seat.Round.Payout) > 0;

  if (notice && !isReconnecting) {
    return (
      <div className={styles.notice}>
        <Message tone="bad">{notice.text}</Message>
        {notice.offersDeposit && (
          <Button variant="primary" onClick={() => tellPage('deposit')}>
            {t('deposit')}
          </Button>
        )}
        <IconButton icon={X} label={t('close')} onClick={() => session.update({ notice: null })} />
      </div>
    );
  }
  if (!isReconnecting && !isPaying) return null;

  return (
    <div className={styles.notice}>
      <Message tone="busy">{t(isReconnecting ? 'reconnecting' : 'paying')}</Message>
    </div>
  );
}
