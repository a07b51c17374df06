import type { ReactElement } from 'react';
import styles from './select.module.scss';

interface SelectProps<Value> {
  readonly label: string;
  readonly isLabelHidden?: boolean;
  readonly options: readonly { readonly value: Value; readonly label: string }[];
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

export function Select<Value extends string | number | null>(props: SelectProps<Value>): ReactElement {
  const { label, isLabelHidden, options, value, onChange } = props;

  return (
    <label className={styles.select}>
      <span className={isLabelHidden ? styles.unseen : undefined}>{label}</span>
      <select
        value={String(value)}
        onChange={({ target }) => {
          const chosen = options[target.selectedIndex];
          if (chosen) onChange(chosen.value);
        }}
      >
        {options.map((option) => (
          <option key={option.value} value={String(option.value)}>
            {option.label}
          </option>
        ))}
      </select>
    </label>
  );
}
