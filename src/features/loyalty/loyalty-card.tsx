import type { ReactElement } from 'react';
import { isLoyaltyOpenStore } from '#client/bonus-dialogs.ts';
import { t } from '#client/i18n.ts';
import { useUser } from '#client/session.ts';
import { Button } from '#ui/button.tsx';
import styles from './loyalty.module.scss';
import { Standing } from './standing.tsx';
import { useLoyalty } from './use-loyalty.ts';

export function LoyaltyCard(): ReactElement | null {
  const loyalty = useLoyalty().data;
  const isOnBreak = Boolean(useUser()?.Break);
  if (!loyalty?.Settings.LoyaltyAvailable || isOnBreak) return null;

  const spins = loyalty.User?.Spins ?? 0;
  return (
    <section className={styles.card} aria-label={t('loyalty.title')}>
      <Standing loyalty={loyalty} />
      <Button variant={spins > 0 ? 'primary' : 'secondary'} onClick={() => isLoyaltyOpenStore.set(true)}>
        {t(loyalty.Settings.WheelAvailable ? 'loyalty.openWheel' : 'loyalty.seeLevels')}
        {spins > 0 && ` · ${t('loyalty.spins', { count: spins })}`}
      </Button>
    </section>
  );
}
