import { History, Hourglass, ReceiptText, Settings, Ticket } from 'lucide-react';
import { type ReactElement, useEffect } from 'react';
import { type CommandReply, useCommandRecovery } from '#client/commands.ts';
import { t } from '#client/i18n.ts';
import { useOpenTickets } from '#client/open-tickets.ts';
import {
  closeOverlay,
  PANEL_TABS,
  type PanelTab,
  panelTabStore,
  useIsOverlayOpen,
} from '#client/overlays.ts';
import { useBalance } from '#client/session.ts';
import { slipStore } from '#client/slip-store.ts';
import { useStore } from '#client/store.ts';
import { announceRefusedCashout } from '#features/bets/cashout-notice.ts';
import { Notices, useOfferNotice } from '#features/bets/notices.tsx';
import { TicketPanel } from '#features/bets/ticket-list.tsx';
import { Betslip } from '#features/betslip/betslip.tsx';
import { concludePlacement } from '#features/betslip/placement.ts';
import { SlipAnnouncer, SlipBar } from '#features/betslip/slip-bar.tsx';
import { GoalAlerts, useGoalWatch } from '#features/live/goal-alerts.tsx';
import { SettingsPanel } from '#features/settings/settings-panel.tsx';
import { Dialog } from '#ui/dialog.tsx';
import { Tabs } from '#ui/tabs.tsx';
import { Toasts } from '#ui/toasts.tsx';
import { BalanceFigure } from '#widgets/balance.tsx';
import { Guarded } from '#widgets/guarded.tsx';

const TAB_ICONS = {
  betslip: ReceiptText,
  pending: Hourglass,
  history: History,
  'my-bets': Ticket,
  settings: Settings,
};

const TAB_CONTENT: Record<PanelTab, ReactElement> = {
  betslip: <Betslip />,
  pending: <TicketPanel key="pending" filters={['open']} />,
  history: <TicketPanel key="history" filters={['settled']} />,
  'my-bets': <TicketPanel key="my-bets" filters={['all', 'open', 'won', 'lost', 'cashed-out']} />,
  settings: <SettingsPanel />,
};

interface BettingLayerProps {
  readonly isDocked: boolean;
  /** Whether a slip that is not docked shows as a bar over the page. */
  readonly hasBar: boolean;
}

/** Everything about betting that the first price does not need: the panel, its dialogs and the notices. */
export function BettingLayer({ isDocked, hasBar }: BettingLayerProps): ReactElement {
  const isSheetWanted = useIsOverlayOpen('panel');
  const isSheetOpen = isSheetWanted && !isDocked;
  const isSigningIn = useIsOverlayOpen('sign-in');
  useCommandRecovery(onRecovered);
  useOfferNotice();
  useGoalWatch();

  useEffect(() => {
    if (isSheetWanted && isDocked && !isSigningIn) closeOverlay('panel');
  }, [isSheetWanted, isDocked, isSigningIn]);

  return (
    <>
      {isDocked ? <Panel /> : hasBar && <SlipBar />}
      {isSheetOpen ? <Sheet /> : <Announcements />}
    </>
  );
}

function onRecovered(reply: CommandReply): void {
  if (reply.command.subject === 'bet') concludePlacement(reply);
  else announceRefusedCashout(reply);
}

/** While the sheet is open they go inside it, because a modal dialog dims and silences all else. */
function Announcements(): ReactElement {
  return (
    <>
      <Toasts label={t('notice.label')}>
        <GoalAlerts />
        <Notices />
      </Toasts>
      <SlipAnnouncer />
    </>
  );
}

function Panel(): ReactElement {
  const tab = useStore(panelTabStore);
  const selectionCount = useStore(slipStore, (slip) => slip.selections.length);
  const counts: Partial<Record<PanelTab, number>> = {
    betslip: selectionCount,
    pending: useOpenTickets().count,
  };
  const tabs = PANEL_TABS.map((key) => ({
    key,
    label: t(`panel.${key}`),
    icon: TAB_ICONS[key],
    count: counts[key],
  }));

  return (
    <Tabs label={t('panel.label')} tabs={tabs} selected={tab} onSelect={panelTabStore.set}>
      <Guarded key={tab}>{TAB_CONTENT[tab]}</Guarded>
    </Tabs>
  );
}

function Sheet(): ReactElement {
  const balance = useBalance();

  return (
    <Dialog
      variant="sheet"
      title={t(`panel.${useStore(panelTabStore)}`)}
      closeLabel={t('site.close')}
      headerExtra={balance && <BalanceFigure balance={balance} />}
      onClose={() => closeOverlay('panel')}
    >
      <Panel />
      <Announcements />
    </Dialog>
  );
}
