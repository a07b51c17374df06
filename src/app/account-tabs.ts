import { type LucideIcon, Mail, UserRound } from 'lucide-react';
import type { ComponentType } from 'react';
import { lazyPart } from '#client/lazy-part.tsx';
import { features } from '#client/operator.ts';
import { type AccountTab, isModalOn } from '#contract/modals.ts';
import { CASHIER_TABS } from './cashier-tabs.ts';

export interface AccountTabEntry {
  readonly icon: LucideIcon;
  /** Mounted only while a player is signed in, in a padded column that scrolls. */
  readonly Content: ComponentType;
}

/** The tabs that exist. Their order and groups are the modal's, and their names are `accountTab` in the texts. */
export const ACCOUNT_TAB_ENTRIES: Partial<Record<AccountTab, AccountTabEntry | undefined>> = {
  accountInfo: {
    icon: UserRound,
    Content: lazyPart(async () => (await import('./account-info-tab.tsx')).AccountInfoTab, 'account', 'form'),
  },
  ...CASHIER_TABS,
  ...(!isModalOn('bonuses', features) && { bonuses: undefined }),
  ...(!isModalOn('casinoHistory', features) && { casinoHistory: undefined }),
  messages: {
    icon: Mail,
    Content: lazyPart(
      async () => (await import('#features/messages/messages-tab.tsx')).MessagesTab,
      'account',
      'form',
    ),
  },
};
