import { type AriaAttributes, type ComponentProps, type ReactElement, type ReactNode, useId } from 'react';
import { classes } from './classes.ts';
import styles from './field.module.scss';

interface Notes {
  readonly hint?: string | undefined;
  /** Takes the hint's place. */
  readonly error?: string | undefined;
}

/** The note under a control, and the attributes that tie the two together. */
function useNote({ hint, error }: Notes): [note: ReactNode, attributes: AriaAttributes] {
  const id = useId();
  const text = error ?? hint;
  if (!text) return [null, {}];

  return [
    <p key={text} id={id} role={error ? 'alert' : undefined} className={error ? styles.error : styles.hint}>
      {text}
    </p>,
    { 'aria-describedby': id, 'aria-invalid': Boolean(error) },
  ];
}

interface TextFieldProps extends ComponentProps<'input'>, Notes {
  readonly label: string;
  /** Shown inside the field, after the text. */
  readonly unit?: string;
}

export function TextField({ label, hint, error, unit, ...rest }: TextFieldProps): ReactElement {
  const id = useId();
  const [note, attributes] = useNote({ hint, error });

  return (
    <div className={styles.field}>
      <label htmlFor={id}>{label}</label>
      <span className={classes(styles.control, unit && styles.withUnit)}>
        <input id={id} className={styles.input} {...attributes} {...rest} />
        {unit && <span className={styles.currency}>{unit}</span>}
      </span>
      {note}
    </div>
  );
}

export function TextAreaField({
  label,
  hint,
  error,
  ...rest
}: ComponentProps<'textarea'> & Notes & { readonly label: string }): ReactElement {
  const id = useId();
  const [note, attributes] = useNote({ hint, error });

  return (
    <div className={styles.field}>
      <label htmlFor={id}>{label}</label>
      <textarea id={id} className={styles.input} {...attributes} {...rest} />
      {note}
    </div>
  );
}

interface SelectFieldProps extends ComponentProps<'select'>, Notes {
  readonly label: string;
  readonly options: readonly { readonly value: string; readonly label: string }[];
  /** The text of the empty choice. */
  readonly placeholder?: string;
}

export function SelectField({
  label,
  hint,
  error,
  options,
  placeholder,
  ...rest
}: SelectFieldProps): ReactElement {
  const id = useId();
  const [note, attributes] = useNote({ hint, error });

  return (
    <div className={styles.field}>
      <label htmlFor={id}>{label}</label>
      <select id={id} className={styles.input} {...attributes} {...rest}>
        {placeholder !== undefined && <option value="">{placeholder}</option>}
        {options.map((option) => (
          <option key={option.value} value={option.value}>
            {option.label}
          </option>
        ))}
      </select>
      {note}
    </div>
  );
}

export function CheckField({
  hint,
  error,
  children,
  ...rest
}: ComponentProps<'input'> & Notes): ReactElement {
  const [note, attributes] = useNote({ hint, error });

  return (
    <div>
      <label className={styles.check}>
        <input type="checkbox" {...attributes} {...rest} />
        <span>{children}</span>
      </label>
      {note}
    </div>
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
