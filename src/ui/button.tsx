import { LoaderCircle, type LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';
import styles from './button.module.scss';
import { classes } from './classes.ts';

interface ButtonProps extends ComponentProps<'button'> {
  readonly variant?: 'primary' | 'secondary' | 'quiet';
  /** Disabled, with a spinner. */
  readonly isBusy?: boolean;
}

export function buttonClass(variant: ButtonProps['variant'] = 'secondary'): string {
  return classes(styles.button, styles[variant]);
}

export function Button({ variant, isBusy, className, children, ...rest }: ButtonProps): ReactElement {
  return (
    <button
      type="button"
      className={classes(buttonClass(variant), className)}
      {...rest}
      disabled={isBusy || rest.disabled}
    >
      {isBusy && <LoaderCircle size={16} className={styles.spinner} aria-hidden />}
      {children}
    </button>
  );
}

interface IconButtonProps extends ComponentProps<'button'> {
  readonly icon: LucideIcon;
  readonly label: string;
}

export function IconButton({ icon: Icon, label, className, ...rest }: IconButtonProps): ReactElement {
  return (
    <button
      type="button"
      className={classes(styles.icon, className)}
      aria-label={label}
      title={label}
      {...rest}
    >
      <Icon size={16} aria-hidden />
    </button>
  );
}
