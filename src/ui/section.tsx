import { Children, type ReactElement, type ReactNode, useId } from 'react';
import styles from './section.module.scss';

interface SectionProps {
  readonly title: string;
  readonly text?: string | undefined;
  readonly children: ReactNode;
}

/** A titled part of a column of settings. */
export function Section({ title, text, children }: SectionProps): ReactElement {
  const titleId = useId();

  return (
    <section className={styles.section} aria-labelledby={titleId}>
      <header>
        <h3 id={titleId}>{title}</h3>
        {text && <p>{text}</p>}
      </header>
      {children}
    </section>
  );
}

export function Rows({
  empty,
  children,
}: {
  readonly empty: string;
  readonly children: ReactNode;
}): ReactElement {
  return Children.count(children) === 0 ? (
    <p className={styles.empty}>{empty}</p>
  ) : (
    <ul className={styles.rows}>{children}</ul>
  );
}

interface RowProps {
  readonly title: string;
  readonly detail: ReactNode;
  /** Badges and buttons, at the end. */
  readonly children: ReactNode;
}

export function Row({ title, detail, children }: RowProps): ReactElement {
  return (
    <li className={styles.row}>
      <div>
        <strong>{title}</strong>
        <small>{detail}</small>
      </div>
      {children}
    </li>
  );
}
