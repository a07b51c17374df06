import type { ReactElement } from 'react';
import { t } from '#client/i18n.ts';
import { useSiteConfig } from '#client/site-config.ts';
import { AccountSummary } from '#features/account/account-summary.tsx';
import { Badge } from '#ui/states.tsx';
import styles from './header.module.scss';

export function AccountCorner(): ReactElement {
  const isDemo = Boolean(useSiteConfig().data?.DemoAccount);

  return (
    <>
      <span className={styles.demo}>{isDemo && <Badge>{t('site.playMoney')}</Badge>}</span>
      <AccountSummary />
    </>
  );
}
