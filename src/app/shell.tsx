import type { ReactElement } from 'react';
import { useLocation } from 'wouter';
import { t } from '#client/i18n.ts';
import { lazyPart } from '#client/lazy-part.tsx';
import { isOffered } from '#client/operator.ts';
import { DOCKED_PANEL_ID, useIsOverlayOpen } from '#client/overlays.ts';
import { isInCasino, isUnder, PATHS } from '#contract/paths.ts';
import { classes } from '#ui/classes.ts';
import { Skeleton } from '#ui/states.tsx';
import { useMinWidth } from '#ui/use-min-width.ts';
import { Guarded } from '#widgets/guarded.tsx';
import { BottomBar } from './bottom-bar.tsx';
import { Header, StartingUp } from './header.tsx';
import { Routes } from './routes.tsx';
import styles from './shell.module.scss';
import { SkipLink } from './skip-link.tsx';
import { useIsPastFirstPrice } from './use-is-past-first-price.ts';

const BettingLayer = lazyPart(async () => (await import('./betting-layer.tsx')).BettingLayer, 'betting');
const AccountLayer = lazyPart(
  async () => (await import('./account-layer.tsx')).AccountLayer,
  'betting',
  'form',
);
const UpkeepLayer = lazyPart(async () => (await import('./upkeep-layer.tsx')).UpkeepLayer, 'account');
const SportSidebar = lazyPart(async () => (await import('./sport-sidebar.tsx')).SportSidebar, 'sport');
const Footer = lazyPart(
  async () => (await import('#features/navigation/footer.tsx')).Footer,
  'sport',
  'form',
);
const PageHead = lazyPart(async () => (await import('./page-head.tsx')).PageHead);
const AccountCorner = lazyPart(async () => (await import('./account-corner.tsx')).AccountCorner);
const CasinoPages = lazyPart(
  async () => (await import('#features/casino/casino-pages.tsx')).CasinoPages,
  'casino',
  'betting',
  'form',
);
const CasinoPanel = lazyPart(
  async () => (await import('#features/casino/games-panel.tsx')).GamesPanel,
  'casino',
);
const CasinoSidebar = lazyPart(
  async () => (await import('./casino-sidebar.tsx')).CasinoSidebar,
  'casino',
  'sport',
);

export function Shell(): ReactElement {
  const [path] = useLocation();
  const isPanelDocked = useMinWidth('tabletLandscape');
  const isBackOffice = [PATHS.desk, PATHS.agentUsers, PATHS.agentReports].some((page) => isUnder(path, page));
  const isSidebarDocked = useMinWidth('miniLaptop') && !isBackOffice;
  const isMenuOpen = useIsOverlayOpen('menu');
  const isPastFirstPrice = useIsPastFirstPrice();
  const isCasino = isInCasino(path) && isOffered(path);
  const isSlipDocked = isPanelDocked && !isCasino && !isBackOffice;
  const Sidebar = isCasino ? CasinoSidebar : SportSidebar;
  const betting = isPastFirstPrice && (
    <Guarded>
      <BettingLayer isDocked={isSlipDocked} hasBar={!isCasino && !isBackOffice} />
    </Guarded>
  );

  return (
    <>
      <SkipLink />
      <Header>
        <Guarded placeholder={<StartingUp />} failure={null}>
          {isPastFirstPrice ? <AccountCorner /> : <StartingUp />}
        </Guarded>
      </Header>
      <div className={classes(styles.columns, isCasino && styles.casino, isBackOffice && styles.desk)}>
        {isSidebarDocked && (
          <div className={styles.side}>
            <Guarded>{(isCasino || isPastFirstPrice) && <Sidebar isDrawer={false} />}</Guarded>
          </div>
        )}
        <div>
          <div className={styles.content}>
            {/* A running game outlives a change of address within the casino. */}
            <Guarded
              key={isCasino ? 'casino' : path}
              placeholder={<Skeleton label={t('site.loading')} rows={8} />}
            >
              {isCasino ? <CasinoPages /> : <Routes />}
            </Guarded>
          </div>
          <Guarded>{isPastFirstPrice && <Footer />}</Guarded>
        </div>
        {isPanelDocked && isCasino && (
          <aside className={styles.panel} aria-label={t('nav.casino')}>
            <Guarded>
              <CasinoPanel />
            </Guarded>
          </aside>
        )}
        {isSlipDocked && (
          <aside id={DOCKED_PANEL_ID} className={styles.panel} aria-label={t('panel.label')}>
            {betting}
          </aside>
        )}
      </div>
      <Guarded>{isMenuOpen && !isSidebarDocked && <Sidebar isDrawer />}</Guarded>
      <Guarded failure={null}>{!isPanelDocked && <BottomBar />}</Guarded>
      {!isSlipDocked && betting}
      <Guarded>{isPastFirstPrice && <AccountLayer />}</Guarded>
      <Guarded failure={null}>{isPastFirstPrice && <UpkeepLayer />}</Guarded>
      <Guarded failure={null}>{isPastFirstPrice && <PageHead />}</Guarded>
    </>
  );
}
