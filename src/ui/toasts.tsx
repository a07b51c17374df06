import { X } from 'lucide-react';
import { type ReactElement, type ReactNode, useEffect, useEffectEvent } from 'react';
import { IconButton } from './button.tsx';
import type { Tone } from './states.tsx';
import styles from './toasts.module.scss';

const SHOWN_FOR_MS = 7000;

export function Toasts({
  label,
  children,
}: {
  readonly label: string;
  readonly children: ReactNode;
}): ReactElement {
  return (
    <div className={styles.notices} role="log" aria-label={label}>
      {children}
    </div>
  );
}

interface ToastProps {
  /** For `data-notice`. */
  readonly kind: string;
  readonly tone: Tone;
  readonly title: string;
  readonly text: string;
  readonly closeLabel: string;
  readonly onOpen: () => void;
  readonly onClose: () => void;
}

export function Toast({ kind, tone, title, text, closeLabel, onOpen, onClose }: ToastProps): ReactElement {
  const expire = useEffectEvent(onClose);

  // News that came while the tab was hidden waits until it can be seen.
  useEffect(() => {
    const timer = setInterval(() => document.hidden || expire(), SHOWN_FOR_MS);
    return () => clearInterval(timer);
  }, []);

  function open(): void {
    onClose();
    onOpen();
  }

  return (
    <div className={styles.notice} data-notice={kind} data-tone={tone}>
      <button type="button" className={styles.text} onClick={open}>
        <strong>{title}</strong>
        <span>{text}</span>
      </button>
      <IconButton icon={X} label={closeLabel} onClick={onClose} />
    </div>
  );
}
