import type { ReactElement } from 'react';
import { t } from '#client/i18n.ts';
import { lazyPart } from '#client/lazy-part.tsx';
import { features } from '#client/operator.ts';
import { useHasSessionSettled } from '#client/session.ts';
import { useSiteConfig } from '#client/site-config.ts';
import { AccountSummary } from '#features/account/account-summary.tsx';
import { Badge } from '#ui/states.tsx';
import { useMinWidth } from '#ui/use-min-width.ts';
import { Guarded } from '#widgets/guarded.tsx';
import styles from './header.module.scss';
import { StartingUp } from './header.tsx';

const LoyaltyWidget = lazyPart(
  async () => (await import('#features/loyalty/loyalty-widget.tsx')).LoyaltyWidget,
  'loyalty',
);

export function AccountCorner(): ReactElement {
  const config = useSiteConfig();
  const hasSessionSettled = useHasSessionSettled();
  const isDemo = Boolean(config.data?.DemoAccount);
  const hasRoom = useMinWidth('miniLaptop');
  if (!config.isFetched || !hasSessionSettled) return <StartingUp />;

  return (
    <>
      <span className={styles.demo}>{isDemo && <Badge>{t('site.playMoney')}</Badge>}</span>
      <Guarded failure={null}>{hasRoom && features.loyalty && <LoyaltyWidget />}</Guarded>
      <AccountSummary />
    </>
  );
}
