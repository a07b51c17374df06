import { Crown } from 'lucide-react';
import type { ReactElement } from 'react';
import { isLoyaltyOpenStore } from '#client/bonus-dialogs.ts';
import { localName } from '#client/glossary.ts';
import { t } from '#client/i18n.ts';
import { useUser } from '#client/session.ts';
import styles from './loyalty.module.scss';
import { useLoyalty } from './use-loyalty.ts';

/** For the header. */
export function LoyaltyWidget(): ReactElement | null {
  const loyalty = useLoyalty().data;
  const isOnBreak = Boolean(useUser()?.Break);
  if (!loyalty?.Settings.WidgetAvailable || isOnBreak) return null;

  const { User } = loyalty;
  return (
    <button
      type="button"
      className={styles.widget}
      title={t('loyalty.title')}
      data-loyalty-widget
      onClick={() => isLoyaltyOpenStore.set(true)}
    >
      <Crown size={18} aria-hidden />
      {User && (
        <span>
          <small>{localName(User.Level.name)}</small>
          {t('loyalty.points', { count: User.Points })}
        </span>
      )}
      {User && User.Spins > 0 && (
        <b role="img" aria-label={t('loyalty.spins', { count: User.Spins })}>
          {User.Spins}
        </b>
      )}
    </button>
  );
}
