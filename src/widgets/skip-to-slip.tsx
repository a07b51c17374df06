import type { ReactElement } from 'react';
import { t } from '#client/i18n.ts';
import { DOCKED_PANEL_ID, showPanel } from '#client/overlays.ts';
import styles from './price-button.module.scss';

/** The next stop after a picked price, seen only while it has the focus. The slip is hundreds of Tabs away. */
export function SkipToSlip(): ReactElement {
  function skip(): void {
    showPanel('betslip');
    requestAnimationFrame(() =>
      document.querySelector<HTMLElement>(`#${DOCKED_PANEL_ID} form :is(input, [type="submit"])`)?.focus(),
    );
  }

  return (
    <button type="button" className={styles.skip} onClick={skip}>
      {t('match.skipToSlip')}
    </button>
  );
}
