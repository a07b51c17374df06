import type { ReactElement } from 'react';
import styles from './progress.module.scss';

/** `share` is from 0 to 1. */
export function Progress({ label, share }: { readonly label: string; readonly share: number }): ReactElement {
  return <progress className={styles.progress} aria-label={label} value={share} />;
}
