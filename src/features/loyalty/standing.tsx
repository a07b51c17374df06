import { Crown } from 'lucide-react';
import type { ReactElement } from 'react';
import { showMoney } from '#client/format.ts';
import { localName } from '#client/glossary.ts';
import { t } from '#client/i18n.ts';
import type { Loyalty } from '#contract/routes/loyalty.ts';
import { Progress } from '#ui/progress.tsx';
import styles from './loyalty.module.scss';

/** The player's level and the way to the next; for a visitor, how points are earned. */
export function Standing({ loyalty }: { readonly loyalty: Loyalty }): ReactElement {
  const { User, Levels, StakePerPoint, Currency } = loyalty;
  const next = User && Levels.find(({ required_points }) => required_points > User.Points);
  const from = User?.Level.required_points ?? 0;

  return (
    <div className={styles.standing}>
      <header>
        <Crown size={24} aria-hidden />
        <h3>
          {User && <small>{t('loyalty.title')}</small>}
          {User ? localName(User.Level.name) : t('loyalty.title')}
        </h3>
        {User && <strong>{t('loyalty.points', { count: User.Points })}</strong>}
      </header>
      {User && (
        <Progress
          label={t('loyalty.progress')}
          share={next ? (User.Points - from) / (next.required_points - from) : 1}
        />
      )}
      {User && (
        <p>
          {next
            ? t('loyalty.toNext', { count: next.required_points - User.Points, level: localName(next.name) })
            : t('loyalty.top')}
        </p>
      )}
      <p>{t('loyalty.earning', { amount: showMoney(StakePerPoint, Currency) })}</p>
    </div>
  );
}
