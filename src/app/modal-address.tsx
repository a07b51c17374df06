import { type ReactElement, useEffect } from 'react';
import { useLocation } from 'wouter';
import { ACCOUNT_SECTIONS, ACCOUNT_TABS, openAccount, openAccountSection } from '#client/account-modal.ts';
import { isClaimOpenStore } from '#client/bonus-dialogs.ts';
import { promptStore, showError } from '#client/dialogs.ts';
import { loadTexts, t } from '#client/i18n.ts';
import { mayInviteDeposit } from '#client/low-balance.ts';
import { features } from '#client/operator.ts';
import { openOverlay } from '#client/overlays.ts';
import { currentUser, useUser } from '#client/session.ts';
import { useSiteConfig } from '#client/site-config.ts';
import { PATHS } from '#contract/paths.ts';
import { Skeleton } from '#ui/states.tsx';
import { NotFoundPage } from '#widgets/page.tsx';
import { ACCOUNT_TAB_ENTRIES } from './account-tabs.ts';

/** `data` is the address's last segment. It is never shown: anybody can write a link. */
type Opener = (data: string) => unknown;

/** `low-balance`, `lowBalance` and `low_balance` are one name. */
const keyOf = (name: string): string => name.toLowerCase().replace(/[-_]/g, '');

const IN_ACCOUNT = new Map<string, Opener>([
  ...ACCOUNT_TABS.filter((tab) => ACCOUNT_TAB_ENTRIES[tab]).map(
    (tab) => [keyOf(tab), () => openAccount(tab)] as const,
  ),
  ...ACCOUNT_SECTIONS.map((section) => [keyOf(section), () => openAccountSection(section)] as const),
]);

function paymentModal(name: 'process' | 'cancel' | 'transfer'): Opener {
  return async (id) => {
    const user = currentUser();
    if (!user) return openAccount('transactionHistory');

    const [{ PAYMENT_MODALS }] = await Promise.all([
      import('#features/cashier/open-modal.ts'),
      loadTexts('cashier'),
    ]);
    return PAYMENT_MODALS[name](user.ID, id);
  };
}

const MODALS = new Map<string, Opener>([
  ...IN_ACCOUNT,
  ['account', (data) => (IN_ACCOUNT.get(keyOf(data)) ?? (() => openAccount()))('')],
  ['login', () => currentUser() || openOverlay('sign-in')],
  ['register', () => currentUser() || openOverlay('register')],
  ['welcome', () => (currentUser() ? promptStore.set('welcome') : openOverlay('register'))],
  ['lowbalance', () => mayInviteDeposit() && promptStore.set('low-balance')],
  ['lessbalance', () => mayInviteDeposit() && promptStore.set('less-balance')],
  ['claimbonus', () => (currentUser() ? isClaimOpenStore.set(true) : openAccount('bonuses'))],
  ['paymentprocess', paymentModal('process')],
  ['cancelwithdrawal', paymentModal('cancel')],
  ['transfer', paymentModal('transfer')],
  ['refresh', () => promptStore.set('refresh')],
  ['error', () => showError(t('prompt.somethingWrong'))],
]);
if (!features.promotions) MODALS.delete('claimbonus');

interface ModalAddressProps {
  readonly modal: string | undefined;
  readonly data?: string | undefined;
  /** For an address under `/user`, from which a visitor is sent home. */
  readonly needsUser?: boolean;
}

/** An address that stands for a modal: it becomes the home page's, and the modal opens over that. */
export function ModalAddress({ modal = '', data = '', needsUser }: ModalAddressProps): ReactElement {
  const [, navigate] = useLocation();
  const user = useUser();
  const isReady = !useSiteConfig().isPending && user !== undefined;
  const isTurnedAway = needsUser && !user;
  const open = MODALS.get(keyOf(modal));

  useEffect(() => {
    if (!isReady || !(open || isTurnedAway)) return;

    navigate(PATHS.home, { replace: true });
    if (!isTurnedAway) open?.(data);
  }, [isReady, isTurnedAway, open, data, navigate]);

  return open || isTurnedAway ? <Skeleton label={t('site.loading')} rows={8} /> : <NotFoundPage />;
}
