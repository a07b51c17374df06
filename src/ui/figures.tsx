import type { ReactElement, ReactNode } from 'react';
import { classes } from './classes.ts';
import styles from './figures.module.scss';

/** Labelled amounts, aligned like a receipt. */
export function Figures({ children }: { readonly children: ReactNode }): ReactElement {
  return <dl className={styles.figures}>{children}</dl>;
}

interface FigureProps {
  readonly label: string;
  readonly isTotal?: boolean;
  readonly children: ReactNode;
}

export function Figure({ label, isTotal, children }: FigureProps): ReactElement {
  return (
    <div className={classes(styles.figure, isTotal && styles.total)}>
      <dt>{label}</dt>
      <dd>{children}</dd>
    </div>
  );
}
