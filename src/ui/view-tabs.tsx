import type { ReactElement, ReactNode } from 'react';
import styles from './view-tabs.module.scss';

interface ViewTabsProps {
  readonly label: string;
  /** Links or toggle buttons. */
  readonly children: ReactNode;
  readonly tools?: ReactNode;
}

/** The views of one area, as a row under its heading. */
export function ViewTabs({ label, children, tools }: ViewTabsProps): ReactElement {
  return (
    <div className={styles.bar}>
      <nav className={styles.tabs} aria-label={label}>
        {children}
      </nav>
      {tools}
    </div>
  );
}
