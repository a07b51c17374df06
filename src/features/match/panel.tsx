import { ChevronDown } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { classes } from '#ui/classes.ts';
import styles from './panel.module.scss';

interface PanelProps {
  readonly title: ReactNode;
  readonly isOpen: boolean;
  readonly onToggle: () => void;
  /** Buttons in the heading's row. */
  readonly tools?: ReactNode;
  readonly className?: string | undefined;
  readonly children?: ReactNode;
}

/** A collapsible card. Its content is mounted only while it is open, so a closed one watches no prices. */
export function Panel({ title, isOpen, onToggle, tools, className, children }: PanelProps): ReactElement {
  return (
    <section className={classes(styles.panel, className)}>
      <div className={styles.header}>
        <h2>
          <button type="button" aria-expanded={isOpen} onClick={onToggle}>
            <ChevronDown size={16} aria-hidden />
            {title}
          </button>
        </h2>
        {tools}
      </div>
      {isOpen && children}
    </section>
  );
}
