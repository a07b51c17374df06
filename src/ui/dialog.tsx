import { X } from 'lucide-react';
import { type ReactElement, type ReactNode, useEffect, useId, useLayoutEffect, useRef } from 'react';
import { IconButton } from './button.tsx';
import { classes } from './classes.ts';
import styles from './dialog.module.scss';

interface DialogProps {
  readonly title: string;
  readonly closeLabel: string;
  /** A sheet rises from the bottom, a drawer comes from the left, and `full` fills a phone. Their content scrolls by itself. */
  readonly variant?: 'modal' | 'sheet' | 'drawer' | 'full';
  readonly headerExtra?: ReactNode;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

/** Open while it is mounted. The browser traps the focus and gives it back. */
export function Dialog({
  title,
  closeLabel,
  variant = 'modal',
  headerExtra,
  onClose,
  children,
}: DialogProps): ReactElement {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  // A stray tap outside must not cost a half-filled form.
  const isLight = variant === 'sheet' || variant === 'drawer';

  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    element?.querySelector<HTMLElement>('[data-autofocus]')?.focus();

    return () => element?.close();
  }, []);

  // iOS lays the keyboard over the page instead of resizing it.
  useEffect(() => {
    const viewport = window.visualViewport;
    if (!viewport) return undefined;

    const fit = (): void => {
      const coveredPx = Math.max(0, window.innerHeight - viewport.height - viewport.offsetTop);
      dialog.current?.style.setProperty('--keyboard-height', `${viewport.scale > 1 ? 0 : coveredPx}px`);
    };
    viewport.addEventListener('resize', fit);
    return () => viewport.removeEventListener('resize', fit);
  }, []);

  return (
    <dialog
      ref={dialog}
      className={classes(styles.dialog, styles[variant])}
      aria-labelledby={titleId}
      onCancel={(event) => {
        // A file input's own `cancel` bubbles.
        if (event.target !== event.currentTarget) return;
        event.preventDefault();
        onClose();
      }}
      onPointerUp={(event) => event.target === event.currentTarget && isLight && onClose()}
    >
      <header className={styles.header}>
        <h2 id={titleId}>{title}</h2>
        {headerExtra}
        <IconButton icon={X} label={closeLabel} onClick={onClose} />
      </header>
      <div className={styles.body}>{children}</div>
    </dialog>
  );
}

/** Buttons of equal width, side by side. */
export function DialogActions({ children }: { readonly children: ReactNode }): ReactElement {
  return <div className={styles.actions}>{children}</div>;
}
