import { type ReactElement, Suspense } from 'react';
import { t } from '#client/i18n.ts';
import { lazyPart } from '#client/lazy-part.tsx';
import { features } from '#client/operator.ts';
import { useSiteConfig } from '#client/site-config.ts';
import { AccountSummary } from '#features/account/account-summary.tsx';
import { ErrorBoundary } from '#ui/error-boundary.tsx';
import { Badge } from '#ui/states.tsx';
import { useMinWidth } from '#ui/use-min-width.ts';
import styles from './header.module.scss';

const LoyaltyWidget = lazyPart(
  async () => (await import('#features/loyalty/loyalty-widget.tsx')).LoyaltyWidget,
  'loyalty',
);

export function AccountCorner(): ReactElement {
  const isDemo = Boolean(useSiteConfig().data?.DemoAccount);
  const hasRoom = useMinWidth('miniLaptop');

  return (
    <>
      <span className={styles.demo}>{isDemo && <Badge>{t('site.playMoney')}</Badge>}</span>
      <ErrorBoundary fallback={null}>
        <Suspense>{hasRoom && features.loyalty && <LoyaltyWidget />}</Suspense>
      </ErrorBoundary>
      <AccountSummary />
    </>
  );
}
