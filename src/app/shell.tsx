import { type ReactElement, type ReactNode, Suspense } from 'react';
import { useLocation } from 'wouter';
import { t } from '#client/i18n.ts';
import { lazyPart } from '#client/lazy-part.tsx';
import { DOCKED_PANEL_ID, useIsOverlayOpen } from '#client/overlays.ts';
import { ErrorBoundary } from '#ui/error-boundary.tsx';
import { Skeleton } from '#ui/states.tsx';
import { useMinWidth } from '#ui/use-min-width.ts';
import { LoadFailure } from '#widgets/load-failure.tsx';
import { MAIN_ID } from '#widgets/page.tsx';
import { BottomBar } from './bottom-bar.tsx';
import { Header } from './header.tsx';
import { Routes } from './routes.tsx';
import styles from './shell.module.scss';
import { useIsPastFirstPrice } from './use-is-past-first-price.ts';

const BettingLayer = lazyPart(async () => (await import('./betting-layer.tsx')).BettingLayer, 'betting');
const AccountLayer = lazyPart(
  async () => (await import('./account-layer.tsx')).AccountLayer,
  'betting',
  'form',
);
const SportSidebar = lazyPart(async () => (await import('./sport-sidebar.tsx')).SportSidebar, 'sport');
const Footer = lazyPart(async () => (await import('#features/navigation/footer.tsx')).Footer, 'sport');
const AccountCorner = lazyPart(async () => (await import('./account-corner.tsx')).AccountCorner);

export function Shell(): ReactElement {
  const [path] = useLocation();
  const isPanelDocked = useMinWidth('tabletLandscape');
  const isSidebarDocked = useMinWidth('miniLaptop');
  const isMenuOpen = useIsOverlayOpen('menu');
  const isPastFirstPrice = useIsPastFirstPrice();
  const betting = isPastFirstPrice && (
    <Guarded placeholder={null}>
      <BettingLayer isDocked={isPanelDocked} />
    </Guarded>
  );

  return (
    <>
      <button type="button" className={styles.skip} onClick={() => document.getElementById(MAIN_ID)?.focus()}>
        {t('nav.skip')}
      </button>
      <Header>
        <Guarded placeholder={null} isQuiet>
          {isPastFirstPrice && <AccountCorner />}
        </Guarded>
      </Header>
      <div className={styles.columns}>
        {isSidebarDocked && (
          <div className={styles.side}>
            <Guarded placeholder={null}>{isPastFirstPrice && <SportSidebar isDrawer={false} />}</Guarded>
          </div>
        )}
        <div>
          <div className={styles.content}>
            <Guarded key={path} placeholder={<Skeleton label={t('site.loading')} rows={8} />}>
              <Routes />
            </Guarded>
          </div>
          <Guarded placeholder={null}>{isPastFirstPrice && <Footer />}</Guarded>
        </div>
        {isPanelDocked && (
          <aside id={DOCKED_PANEL_ID} className={styles.panel} aria-label={t('panel.label')}>
            {betting}
          </aside>
        )}
      </div>
      <Guarded placeholder={null}>{isMenuOpen && !isSidebarDocked && <SportSidebar isDrawer />}</Guarded>
      {!isPanelDocked && <BottomBar />}
      {!isPanelDocked && betting}
      <Guarded placeholder={null}>{isPastFirstPrice && <AccountLayer />}</Guarded>
    </>
  );
}

/** A part that fails to load or to render leaves the rest of the page working. */
function Guarded({
  placeholder,
  isQuiet,
  children,
}: {
  readonly placeholder: ReactNode;
  /** For a place too small to say that it failed. */
  readonly isQuiet?: boolean;
  readonly children: ReactNode;
}): ReactElement {
  return (
    <ErrorBoundary fallback={!isQuiet && <LoadFailure onRetry={() => location.reload()} />}>
      <Suspense fallback={placeholder}>{children}</Suspense>
    </ErrorBoundary>
  );
}
