import { type ReactElement, useEffect } from 'react';
import { useLocation } from 'wouter';
import { openAccount, openAccountSection } from '#client/account-modal.ts';
import { isClaimOpenStore } from '#client/bonus-dialogs.ts';
import { promptStore, showError } from '#client/dialogs.ts';
import { loadTexts, t } from '#client/i18n.ts';
import { mayInviteDeposit } from '#client/low-balance.ts';
import { features } from '#client/operator.ts';
import { openOverlay } from '#client/overlays.ts';
import { currentUser, useUser } from '#client/session.ts';
import { useSiteConfig } from '#client/site-config.ts';
import {
  ACCOUNT_SECTIONS,
  ACCOUNT_TABS,
  type AccountSection,
  type AccountTab,
  type ModalName,
  modalNamed,
} from '#contract/modals.ts';
import { PATHS } from '#contract/paths.ts';
import { Skeleton } from '#ui/states.tsx';
import { NotFoundPage } from '#widgets/page.tsx';

/** `data` is the address's last segment. It is never shown: anybody can write a link. */
type Opener = (data: string) => unknown;

function openInAccount(name: ModalName | undefined): void {
  const section = ACCOUNT_SECTIONS.find((each) => each === name);

  if (section) openAccountSection(section);
  else openAccount(ACCOUNT_TABS.find((each) => each === name));
}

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

const OPENERS: Partial<Record<ModalName, Opener>> = {
  account: (data) => openInAccount(modalNamed(data, features)),
  login: () => currentUser() || openOverlay('sign-in'),
  register: () => currentUser() || openOverlay('register'),
  welcome: () => (currentUser() ? promptStore.set('welcome') : openOverlay('register')),
  lowBalance: () => mayInviteDeposit() && promptStore.set('low-balance'),
  lessBalance: () => mayInviteDeposit() && promptStore.set('less-balance'),
  claimBonus: () => (currentUser() ? isClaimOpenStore.set(true) : openAccount('bonuses')),
  paymentProcess: paymentModal('process'),
  cancelWithdrawal: paymentModal('cancel'),
  transfer: paymentModal('transfer'),
  refresh: () => promptStore.set('refresh'),
  error: () => showError(t('prompt.somethingWrong')),
} satisfies Record<Exclude<ModalName, AccountTab | AccountSection>, Opener>;

function openModal(name: ModalName, data: string): void {
  const open = OPENERS[name];

  if (open) open(data);
  else openInAccount(name);
}

interface ModalAddressProps {
  readonly modal: string | undefined;
  readonly data?: string | undefined;
  /** For an address under `/user`, from which a visitor is sent home. */
  readonly needsUser?: boolean;
}

/** An address that stands for a modal: it becomes the home page's, and the modal opens over that. */
export function ModalAddress({ modal = 'account', data = '', needsUser }: ModalAddressProps): ReactElement {
  const [, navigate] = useLocation();
  const user = useUser();
  const isReady = !useSiteConfig().isPending && user !== undefined;
  const isTurnedAway = needsUser && !user;
  const name = modalNamed(modal, features);

  useEffect(() => {
    if (!isReady || !(name || isTurnedAway)) return;

    navigate(PATHS.home, { replace: true });
    if (name && !isTurnedAway) openModal(name, data);
  }, [isReady, isTurnedAway, name, data, navigate]);

  return name || isTurnedAway ? <Skeleton label={t('site.loading')} rows={8} /> : <NotFoundPage />;
}
