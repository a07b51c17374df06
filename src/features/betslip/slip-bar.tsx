import { ChevronUp } from 'lucide-react';
import type { ReactElement } from 'react';
import { useCommandPhase } from '#client/commands.ts';
import { useShowOdds } from '#client/format.ts';
import { t } from '#client/i18n.ts';
import { showPanel } from '#client/overlays.ts';
import { slipStore } from '#client/slip-store.ts';
import { useStore } from '#client/store.ts';
import { exactPrice } from '#core/price.ts';
import { multiply } from '#core/rational.ts';
import { clashingPairs } from '#core/selection.ts';
import { selectionName } from '#widgets/names.ts';
import styles from './slip-bar.module.scss';

/** On a phone the slip starts as this bar, so that the matches stay in view. */
export function SlipBar(): ReactElement | null {
  const selections = useStore(slipStore, (slip) => slip.selections);
  const isChecking = useCommandPhase('bet') === 'checking';
  const showOdds = useShowOdds();
  if (selections.length === 0) return null;

  const names = selections.map(({ label }) => selectionName(label.terms)).join(', ');
  const hasPrice =
    selections.every(({ isAvailable }) => isAvailable) && clashingPairs(selections).length === 0;

  return (
    <button type="button" className={styles.bar} data-slip-bar onClick={() => showPanel('betslip')}>
      <span className={styles.count}>{selections.length}</span>
      <span className={styles.text}>
        <strong>{t('slip.open')}</strong>
        <span>{isChecking ? t('slip.checking') : names}</span>
      </span>
      {hasPrice && (
        <span className={styles.odds}>
          {showOdds(selections.map(({ price }) => exactPrice(price)).reduce(multiply))}
        </span>
      )}
      <ChevronUp size={18} aria-hidden />
    </button>
  );
}

/** Tells a screen reader what is on the slip as that changes. Prices are left out: they never stop. */
export function SlipAnnouncer(): ReactElement {
  const count = useStore(slipStore, (slip) => slip.selections.length);

  return (
    <p className={styles.unseen} aria-live="polite">
      {t('slip.announcement', { count })}
    </p>
  );
}
