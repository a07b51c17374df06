import type { MouseEvent, ReactElement } from 'react';
import { t } from '#client/i18n.ts';
import { MAIN_ID } from '#widgets/page.tsx';
import styles from './shell.module.scss';

const FOCUS_MS = 1000;

export function SkipLink(): ReactElement {
  return (
    <a href={`#${MAIN_ID}`} className={styles.skip} onClick={skip}>
      {t('nav.skip')}
    </a>
  );
}

/** The focus is cleared after a moment, and the next Tab still goes on from there. */
function skip(event: MouseEvent): void {
  event.preventDefault();

  const main = document.getElementById(MAIN_ID);
  main?.focus();
  setTimeout(() => main?.blur(), FOCUS_MS);
}
