import { CircleAlert, CircleCheck, Info, LoaderCircle, type LucideIcon, TriangleAlert } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { classes } from './classes.ts';
import styles from './states.module.scss';

export type Tone = 'neutral' | 'good' | 'warning' | 'bad';

interface EmptyStateProps {
  readonly icon: LucideIcon;
  readonly title: string;
  readonly text?: string;
  /** What to do next. */
  readonly children?: ReactNode;
}

export function EmptyState({ icon: Icon, title, text, children }: EmptyStateProps): ReactElement {
  return (
    <div className={styles.empty}>
      <span className={styles.emblem}>
        <Icon size={24} aria-hidden />
      </span>
      <h2>{title}</h2>
      {text && <p>{text}</p>}
      {children}
    </div>
  );
}

export function Skeleton({ label, rows }: { readonly label: string; readonly rows: number }): ReactElement {
  return (
    <div
      role="status"
      aria-label={label}
      data-skeleton
      className={styles.skeleton}
      style={{ height: rows * 64 }}
    />
  );
}

const TONE_ICONS: Record<Tone | 'busy', LucideIcon> = {
  neutral: Info,
  good: CircleCheck,
  warning: TriangleAlert,
  bad: CircleAlert,
  busy: LoaderCircle,
};

export function Message({
  tone,
  children,
}: {
  readonly tone: Tone | 'busy';
  readonly children: ReactNode;
}): ReactElement {
  const Icon = TONE_ICONS[tone];

  return (
    <div role={tone === 'bad' ? 'alert' : 'status'} className={classes(styles.message, styles[tone])}>
      <Icon size={16} aria-hidden />
      <div>{children}</div>
    </div>
  );
}

export function Badge({
  tone = 'neutral',
  children,
}: {
  readonly tone?: Tone;
  readonly children: ReactNode;
}): ReactElement {
  return <span className={classes(styles.badge, styles[tone])}>{children}</span>;
}
