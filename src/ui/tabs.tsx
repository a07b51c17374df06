import type { LucideIcon } from 'lucide-react';
import { type KeyboardEvent, type ReactElement, type ReactNode, useId } from 'react';
import { classes } from './classes.ts';
import styles from './tabs.module.scss';

export interface Tab<Key extends string> {
  readonly key: Key;
  readonly label: string;
  readonly icon?: LucideIcon;
  readonly count?: number | undefined;
}

interface TabsProps<Key extends string> {
  readonly label: string;
  readonly tabs: readonly Tab<Key>[];
  readonly selected: Key;
  readonly onSelect: (key: Key) => void;
  /** The selected tab's content. */
  readonly children: ReactNode;
}

export function Tabs<Key extends string>({
  label,
  tabs,
  selected,
  onSelect,
  children,
}: TabsProps<Key>): ReactElement {
  const id = useId();

  function moveByKey(event: KeyboardEvent<HTMLElement>): void {
    const index = tabs.findIndex((tab) => tab.key === selected);
    const targets: Record<string, number> = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 };
    const target = targets[event.key];
    const next = target === undefined ? undefined : tabs.at(target % tabs.length);
    if (!next) return;

    event.preventDefault();
    onSelect(next.key);
    document.getElementById(id + next.key)?.focus();
  }

  return (
    <>
      <div role="tablist" aria-label={label} className={styles.list} onKeyDown={moveByKey}>
        {tabs.map(({ key, label, icon: Icon, count }) => (
          <button
            key={key}
            id={id + key}
            type="button"
            role="tab"
            aria-selected={key === selected}
            tabIndex={key === selected ? 0 : -1}
            className={classes(styles.tab, Icon && styles.withIcon)}
            onClick={() => onSelect(key)}
          >
            {Icon && <Icon size={18} aria-hidden />}
            {label}
            {count ? <span className={styles.count}>{count}</span> : null}
          </button>
        ))}
      </div>
      <div role="tabpanel" aria-labelledby={id + selected} className={styles.panel} tabIndex={-1}>
        {children}
      </div>
    </>
  );
}
