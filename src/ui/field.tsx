import { type ComponentProps, type ReactElement, useId } from 'react';
import { classes } from './classes.ts';
import styles from './field.module.scss';

interface TextFieldProps extends ComponentProps<'input'> {
  readonly label: string;
}

export function TextField({ label, ...rest }: TextFieldProps): ReactElement {
  return (
    <label className={styles.field}>
      {label}
      <input className={styles.input} {...rest} />
    </label>
  );
}

interface AmountFieldProps extends Omit<ComponentProps<'input'>, 'onChange'> {
  readonly label: string;
  readonly currency: string;
  readonly onChange: (text: string) => void;
}

/** Text, not `type="number"`, which would read a comma by the device's language and not the site's. */
export function AmountField({
  label,
  currency,
  onChange,
  className,
  ...rest
}: AmountFieldProps): ReactElement {
  const currencyId = useId();

  return (
    <span className={classes(styles.amount, className)}>
      <input
        className={styles.input}
        inputMode="decimal"
        autoComplete="off"
        aria-label={label}
        aria-describedby={currencyId}
        onChange={(event) => onChange(event.target.value)}
        {...rest}
      />
      <span id={currencyId} className={styles.currency}>
        {currency}
      </span>
    </span>
  );
}
