import { X } from 'lucide-react';
import { type ReactElement, useEffect } from 'react';
import { failureText } from '#client/failure-text.ts';
import { showMoney } from '#client/format.ts';
import { t } from '#client/i18n.ts';
import { dismissNotice, noticesStore, type ShownNotice, showNotices } from '#client/notices.ts';
import { useOpenTickets } from '#client/open-tickets.ts';
import { showPanel } from '#client/overlays.ts';
import { useStore } from '#client/store.ts';
import { IconButton } from '#ui/button.tsx';
import styles from './notices.module.scss';

const SHOWN_FOR_MS = 7000;
const ABOUT_OPEN_BETS: readonly ShownNotice['Kind'][] = ['accepted', 'offer', 'cashout-declined'];

/** An offer that was made while no page was open has had no notice. */
export function useOfferNotice(): void {
  const { Id: BetId, Offer, Currency } = useOpenTickets().withTrader ?? {};
  const Amount = Offer?.Stake;

  useEffect(() => {
    if (BetId && Amount && Currency) showNotices([{ Kind: 'offer', BetId, Amount, Currency }]);
  }, [BetId, Amount, Currency]);
}

export function Notices(): ReactElement {
  const notices = useStore(noticesStore);

  return (
    <div className={styles.notices} role="log" aria-label={t('notice.label')}>
      {notices.map((notice) => (
        <Notice key={notice.key} notice={notice} />
      ))}
    </div>
  );
}

function Notice({
  notice: { key, Kind, BetId, Amount, Currency, Reason },
}: {
  readonly notice: ShownNotice;
}): ReactElement {
  // A win that came while the tab was hidden waits until it can be seen.
  useEffect(() => {
    const timer = setInterval(() => document.hidden || dismissNotice(key), SHOWN_FOR_MS);
    return () => clearInterval(timer);
  }, [key]);

  function show(): void {
    dismissNotice(key);
    showPanel(ABOUT_OPEN_BETS.includes(Kind) ? 'pending' : 'my-bets');
  }

  return (
    <div className={styles.notice} data-notice={Kind}>
      <button type="button" className={styles.text} onClick={show}>
        <strong>{t(`notice.${Kind}`, { amount: showMoney(Amount, Currency) })}</strong>
        <span>{Reason ? failureText({ Name: Reason }) : t('notice.bet', { id: BetId })}</span>
      </button>
      <IconButton icon={X} label={t('site.close')} onClick={() => dismissNotice(key)} />
    </div>
  );
}
