import type { LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import styles from './layout.module.scss';

interface ToolButtonProps {
  readonly icon: LucideIcon;
  readonly label: string;
  readonly isDisabled: boolean;
  readonly onPress: () => void;
}

export function ToolButton({ icon: Icon, label, isDisabled, onPress }: ToolButtonProps): ReactElement {
  return (
    <button
      type="button"
      className={styles.tool}
      aria-label={label}
      title={label}
      aria-disabled={isDisabled}
      onClick={() => isDisabled || onPress()}
    >
      <Icon aria-hidden />
    </button>
  );
}
