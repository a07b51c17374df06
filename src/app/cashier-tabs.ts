import {
  ArrowDownToLine,
  ArrowLeftRight,
  ArrowUpFromLine,
  Dices,
  Gift,
  Hourglass,
  Trophy,
} from 'lucide-react';
import { type ComponentType, createElement } from 'react';
import { lazyPart } from '#client/lazy-part.tsx';

function historyTab(
  tab: 'casinoHistory' | 'sportsHistory' | 'pendingBets' | 'transactionHistory',
): ComponentType {
  return lazyPart(
    async () => {
      const [{ HistoryTab }, { Cashout }] = await Promise.all([
        import('#features/history/history-tab.tsx'),
        import('#features/bets/cashout.tsx'),
      ]);

      return () => createElement(HistoryTab, { tab, Actions: Cashout });
    },
    'history',
    'cashier',
    'betting',
    'form',
  );
}

export const CASHIER_TABS = {
  deposit: {
    icon: ArrowDownToLine,
    Content: lazyPart(
      async () => (await import('#features/cashier/deposit-tab.tsx')).DepositTab,
      'cashier',
      'bonuses',
      'betting',
      'form',
    ),
  },
  withdraw: {
    icon: ArrowUpFromLine,
    Content: lazyPart(
      async () => (await import('#features/cashier/withdraw-tab.tsx')).WithdrawTab,
      'cashier',
      'bonuses',
      'betting',
      'form',
    ),
  },
  bonuses: {
    icon: Gift,
    Content: lazyPart(
      async () => (await import('./bonus-views.tsx')).BonusesWithLoyalty,
      'bonuses',
      'loyalty',
    ),
  },
  casinoHistory: { icon: Dices, Content: historyTab('casinoHistory') },
  sportsHistory: { icon: Trophy, Content: historyTab('sportsHistory') },
  pendingBets: { icon: Hourglass, Content: historyTab('pendingBets') },
  transactionHistory: { icon: ArrowLeftRight, Content: historyTab('transactionHistory') },
};
