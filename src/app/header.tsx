import { WifiOff } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link, useLocation } from 'wouter';
import { useFeedStatus } from '#client/feed/feed.ts';
import { t } from '#client/i18n.ts';
import { PATHS } from '#client/paths.ts';
import { useSiteConfig } from '#client/site-config.ts';
import { AccountSummary } from '#features/account/account-summary.tsx';
import { Badge } from '#ui/states.tsx';
import styles from './header.module.scss';

const LINKS = [
  [PATHS.live, 'nav.live'],
  [PATHS.sport, 'nav.sport'],
  [PATHS.houseRules, 'nav.rules'],
] as const;

export function Header(): ReactElement {
  const [path] = useLocation();
  const isDemo = Boolean(useSiteConfig().data?.DemoAccount);

  return (
    <header className={styles.header}>
      <Link href={PATHS.live} className={styles.brand}>
        <img src="/favicon.svg" width={28} height={28} alt="" />
        {t('site.name')}
      </Link>
      <nav className={styles.nav} aria-label={t('nav.main')}>
        {LINKS.map(([href, label]) => (
          <Link key={href} href={href} aria-current={path.startsWith(href) ? 'page' : undefined}>
            {t(label)}
          </Link>
        ))}
      </nav>
      <span className={styles.demo}>{isDemo && <Badge>{t('site.playMoney')}</Badge>}</span>
      <AccountSummary />
      <StaleWarning />
    </header>
  );
}

/** It floats over the page, so that nothing moves when it comes or goes. */
function StaleWarning(): ReactElement {
  const isStale = useFeedStatus().state === 'stale';

  return (
    <div role="status" className={styles.status}>
      {isStale && (
        <p>
          <WifiOff size={16} aria-hidden />
          {t('site.stale')}
        </p>
      )}
    </div>
  );
}
