import { type ReactElement, type ReactNode, useEffect, useLayoutEffect, useRef } from 'react';
import styles from './chips.module.scss';

/** A row of links or toggle buttons that scrolls sideways, and keeps the chosen one in sight. */
export function Chips({
  label,
  children,
}: {
  readonly label: string;
  readonly children: ReactNode;
}): ReactElement {
  const row = useRef<HTMLElement>(null);
  const revealed = useRef<{ chosen: HTMLElement; scrollLeft: number }>(null);

  function reveal(): void {
    const chosen = row.current?.querySelector<HTMLElement>('[aria-current], [aria-pressed="true"]');
    if (!row.current?.clientWidth || !chosen) return;

    // A badge that arrives later can push the chosen one out again, but a player's own scrolling stands.
    const { scrollLeft, clientWidth } = row.current;
    if (chosen === revealed.current?.chosen && scrollLeft !== revealed.current.scrollLeft) return;

    const { offsetLeft, offsetWidth } = chosen;
    const isInSight = offsetLeft >= scrollLeft && offsetLeft + offsetWidth <= scrollLeft + clientWidth;
    if (!isInSight) row.current.scrollLeft = offsetLeft - (clientWidth - offsetWidth) / 2;
    revealed.current = { chosen, scrollLeft: row.current.scrollLeft };
  }

  useLayoutEffect(reveal);
  // In a dialog that is just opening, the row has no width until after its own layout effect.
  useEffect(reveal);

  return (
    <nav ref={row} className={styles.chips} aria-label={label}>
      {children}
    </nav>
  );
}
