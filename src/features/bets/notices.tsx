import { type ReactElement, useEffect } from 'react';
import { failureText } from '#client/failure-text.ts';
import { showMoney } from '#client/format.ts';
import { t } from '#client/i18n.ts';
import { dismissNotice, noticesStore, type ShownNotice, showNotices } from '#client/notices.ts';
import { useOpenTickets } from '#client/open-tickets.ts';
import { showPanel } from '#client/overlays.ts';
import { useStore } from '#client/store.ts';
import type { Tone } from '#ui/states.tsx';
import { Toast } from '#ui/toasts.tsx';

const TONES: Partial<Record<ShownNotice['Kind'], Tone>> = {
  accepted: 'good',
  won: 'good',
  'cashed-out': 'good',
  declined: 'warning',
  offer: 'warning',
  'cashout-declined': 'warning',
};
const ABOUT_OPEN_BETS: readonly ShownNotice['Kind'][] = ['accepted', 'offer', 'cashout-declined'];

/** An offer that was made while no page was open has had no notice. */
export function useOfferNotice(): void {
  const { Id: BetId, Offer, Currency } = useOpenTickets().withTrader ?? {};
  const Amount = Offer?.Stake;

  useEffect(() => {
    if (BetId && Amount && Currency) showNotices([{ Kind: 'offer', BetId, Amount, Currency }]);
  }, [BetId, Amount, Currency]);
}

export function Notices(): ReactElement[] {
  return useStore(noticesStore).map(({ key, Kind, BetId, Amount, Currency, Reason }) => (
    <Toast
      key={key}
      kind={Kind}
      tone={TONES[Kind] ?? 'neutral'}
      title={t(`notice.${Kind}`, { amount: showMoney(Amount, Currency) })}
      text={Reason ? failureText({ Name: Reason }) : t('notice.bet', { id: BetId })}
      closeLabel={t('site.close')}
      onOpen={() => showPanel(ABOUT_OPEN_BETS.includes(Kind) ? 'pending' : 'my-bets')}
      onClose={() => dismissNotice(key)}
    />
  ));
}
