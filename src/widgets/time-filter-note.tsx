import type { ReactElement } from 'react';
import { useTimeFilter } from '#client/feed/listing.ts';
import { t } from '#client/i18n.ts';
import { changeSettings, useSetting } from '#client/settings.ts';
import { Button } from '#ui/button.tsx';
import styles from './page.module.scss';

/** The filter outlasts a visit, so a list says when it leaves matches out. */
export function TimeFilterNote(): ReactElement | null {
  const filter = useTimeFilter();
  const viewMode = useSetting('viewMode');
  if (filter === 'all') return null;

  const clear = (): void =>
    changeSettings({ timeFilter: 'all', viewMode: viewMode === 'today' ? 'early-markets' : viewMode });

  return (
    <p className={styles.filtered}>
      {t('timeFilter.note', { filter: t(`timeFilter.${filter}`) })}
      <Button variant="quiet" onClick={clear}>
        {t('timeFilter.clear')}
      </Button>
    </p>
  );
}
