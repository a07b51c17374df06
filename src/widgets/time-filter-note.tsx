import type { ReactElement } from 'react';
import { t } from '#client/i18n.ts';
import { changeSettings, useSetting } from '#client/settings.ts';
import { Button } from '#ui/button.tsx';
import styles from './page.module.scss';

/** The filter outlasts a visit, so a list says when it leaves matches out. */
export function TimeFilterNote(): ReactElement | null {
  const filter = useSetting('timeFilter');
  if (filter === 'all') return null;

  return (
    <p className={styles.filtered}>
      {t('timeFilter.note', { filter: t(`timeFilter.${filter}`) })}
      <Button variant="quiet" onClick={() => changeSettings({ timeFilter: 'all' })}>
        {t('timeFilter.clear')}
      </Button>
    </p>
  );
}
