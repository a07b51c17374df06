import {
  Dices,
  Gift,
  LayoutGrid,
  type LucideIcon,
  Menu,
  ReceiptText,
  Spade,
  Ticket,
  Trophy,
} from 'lucide-react';
import type { ReactElement } from 'react';
import { useLocation } from 'wouter';
import { t } from '#client/i18n.ts';
import { isOffered } from '#client/operator.ts';
import { openOverlay, showPanel } from '#client/overlays.ts';
import { slipStore } from '#client/slip-store.ts';
import { useStore } from '#client/store.ts';
import { isInSection, isInSport, PATHS } from '#contract/paths.ts';
import { NavLink } from '#widgets/nav-link.tsx';
import styles from './bottom-bar.module.scss';

export function BottomBar(): ReactElement {
  const [path] = useLocation();
  const isSport = isInSport(path);
  const count = useStore(slipStore, (slip) => slip.selections.length);

  return (
    <nav className={styles.bar} aria-label={t('nav.main')}>
      <Item icon={Menu} label={t('nav.menu')} to={() => openOverlay('menu')} />
      {isSport ? (
        <Item icon={LayoutGrid} label={t('nav.multiView')} to={PATHS.multiView} />
      ) : (
        <Item icon={Trophy} label={t('nav.sport')} to={PATHS.sport} />
      )}
      <Item icon={Dices} label={t('nav.casino')} to={PATHS.casino} />
      {(isSport || count > 0) && (
        <Item icon={ReceiptText} label={t('panel.betslip')} to={() => showPanel('betslip')} count={count} />
      )}
      <Item icon={Spade} label={t('nav.liveCasino')} to={PATHS.liveCasino} />
      {isSport ? (
        <Item icon={Ticket} label={t('panel.my-bets')} to={() => showPanel('my-bets')} />
      ) : (
        <Item icon={Gift} label={t('nav.bonus')} to={PATHS.promotions} />
      )}
    </nav>
  );
}

interface ItemProps {
  readonly icon: LucideIcon;
  readonly label: string;
  /** An address, or what to do. */
  readonly to: string | (() => void);
  readonly count?: number;
}

function Item({ icon: Icon, label, to, count = 0 }: ItemProps): ReactElement | null {
  const [path] = useLocation();
  if (typeof to === 'string' && !isOffered(to)) return null;

  const content = (
    <>
      <Icon size={20} aria-hidden />
      {label}
      {count > 0 && <span className={styles.count}>{count}</span>}
    </>
  );

  return typeof to === 'string' ? (
    <NavLink href={to} isCurrent={isInSection(path, to)} className={styles.item}>
      {content}
    </NavLink>
  ) : (
    <button type="button" className={styles.item} onClick={to}>
      {content}
    </button>
  );
}
