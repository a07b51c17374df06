import { ChevronDown } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import styles from './toggle.module.scss';

export interface Expansion {
  readonly isOpen: boolean;
  readonly onToggle: () => void;
}

interface ToggleProps extends Expansion {
  readonly name: string;
  readonly icon?: ReactNode;
  readonly count?: number;
}

/** The content of a heading that opens and closes what is under it. */
export function Toggle({ name, icon, count, isOpen, onToggle }: ToggleProps): ReactElement {
  return (
    <button type="button" className={styles.toggle} aria-expanded={isOpen} onClick={onToggle}>
      {icon}
      <span>{name}</span> {count !== undefined && <small>{count}</small>}
      <ChevronDown size={16} aria-hidden />
    </button>
  );
}
