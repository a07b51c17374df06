import { CalendarDays, Radio, ReceiptText, Settings, Ticket } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link, useLocation } from 'wouter';
import { t } from '#client/i18n.ts';
import { showPanel } from '#client/overlays.ts';
import { PATHS } from '#client/paths.ts';
import { slipStore } from '#client/slip-store.ts';
import { useStore } from '#client/store.ts';
import styles from './bottom-bar.module.scss';

const LINKS = [
  [PATHS.live, 'nav.live', Radio],
  [PATHS.sport, 'nav.sport', CalendarDays],
] as const;

const PANELS = [
  ['betslip', ReceiptText],
  ['my-bets', Ticket],
  ['settings', Settings],
] as const;

export function BottomBar(): ReactElement {
  const [path] = useLocation();
  const count = useStore(slipStore, (slip) => slip.selections.length);

  return (
    <nav className={styles.bar} aria-label={t('nav.main')}>
      {LINKS.map(([href, label, Icon]) => (
        <Link
          key={href}
          href={href}
          className={styles.item}
          aria-current={path.startsWith(href) ? 'page' : undefined}
        >
          <Icon size={20} aria-hidden />
          {t(label)}
        </Link>
      ))}
      {PANELS.map(([tab, Icon]) => (
        <button key={tab} type="button" className={styles.item} onClick={() => showPanel(tab)}>
          <Icon size={20} aria-hidden />
          {t(`panel.${tab}`)}
          {tab === 'betslip' && count > 0 && <span className={styles.count}>{count}</span>}
        </button>
      ))}
    </nav>
  );
}
