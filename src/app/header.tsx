import { LoaderCircle, Menu, Search, WifiOff } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { brandName } from '#client/brand.ts';
import { useFeedStatus } from '#client/feed/feed.ts';
import { t } from '#client/i18n.ts';
import { isOffered, operator } from '#client/operator.ts';
import { openOverlay } from '#client/overlays.ts';
import { isInCasino, isInSection, PATHS } from '#contract/paths.ts';
import { IconButton } from '#ui/button.tsx';
import { NavLink } from '#widgets/nav-link.tsx';
import styles from './header.module.scss';

const LINKS = [
  [PATHS.live, 'nav.live'],
  [PATHS.sport, 'nav.sport'],
  [PATHS.esports, 'nav.esports'],
  [PATHS.casino, 'nav.casino'],
  [PATHS.liveCasino, 'nav.liveCasino'],
] as const;

export function Header({ children }: { readonly children: ReactNode }): ReactElement {
  const [path, navigate] = useLocation();
  const searchPath = isInCasino(path) && isOffered(path) ? PATHS.casinoSearch : PATHS.search;

  return (
    <header className={styles.header}>
      <IconButton
        icon={Menu}
        label={t('nav.menu')}
        className={styles.menu}
        onClick={() => openOverlay('menu')}
      />
      <Link href={PATHS.home} className={styles.brand}>
        <img
          src={operator.logoUrl}
          alt={operator.showsName ? '' : brandName}
          data-is-mark={operator.showsName}
        />
        {operator.showsName && <span>{t('site.name')}</span>}
      </Link>
      <nav className={styles.nav} aria-label={t('nav.main')}>
        {LINKS.filter(([href]) => isOffered(href)).map(([href, label]) => (
          <NavLink key={href} href={href} isCurrent={isInSection(path, href)}>
            {t(label)}
          </NavLink>
        ))}
      </nav>
      <IconButton
        icon={Search}
        label={t('nav.search')}
        className={styles.search}
        onClick={() => path === searchPath || navigate(searchPath)}
      />
      {children}
      <StaleWarning />
    </header>
  );
}

/** In the account's place until the configuration and the session are known. Prices do not wait for either. */
export function StartingUp(): ReactElement {
  return (
    <LoaderCircle size={20} role="progressbar" aria-label={t('site.loading')} className={styles.spinner} />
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
