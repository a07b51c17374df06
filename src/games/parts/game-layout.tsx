import { type ReactElement, type ReactNode, useLayoutEffect, useRef } from 'react';
import { showMoney } from '#games/frame/money.ts';
import { useSession } from '#games/frame/session.ts';
import { t } from '#games/frame/texts.ts';
import { classes } from '#ui/classes.ts';
import styles from './layout.module.scss';

interface GameLayoutProps {
  /** For the stage, which is felt unless this says otherwise. Its content can measure it in `cqw` and `cqh`. */
  readonly className?: string;
  /** One line between the stage and the controls, usually `RoundStatus`. */
  readonly status: ReactNode;
  readonly controls: ReactNode;
  readonly children: ReactNode;
}

export function GameLayout({ className, status, controls, children }: GameLayoutProps): ReactElement {
  const bar = useRef<HTMLDivElement>(null);
  const focused = useRef<Element | null>(null);

  // When the controls change, as from betting to moving, the keyboard must not lose its place.
  useLayoutEffect(() => {
    if (focused.current?.isConnected !== false) return;

    focused.current = null;
    if (document.hasFocus() && document.activeElement === document.body)
      bar.current?.querySelector<HTMLElement>('[data-play]')?.focus({ preventScroll: true });
  });

  return (
    <main className={styles.layout}>
      <div className={classes(styles.stage, className)}>{children}</div>
      <p role="status" className={styles.status}>
        {status}
      </p>
      <div
        ref={bar}
        className={styles.controls}
        onFocusCapture={({ target }) => {
          focused.current = target;
        }}
      >
        {controls}
      </div>
    </main>
  );
}

interface RoundStatusProps {
  /** Shown while there is no round to tell of. */
  readonly prompt: string;
  /** The player has begun on the next round. */
  readonly isCleared?: boolean;
}

/** Tells how the round stands, once the table has shown it. */
export function RoundStatus({ prompt, isCleared }: RoundStatusProps): ReactNode {
  const { session, seat, phase } = useSession();
  const { Round } = seat;
  if (phase !== 'idle') return null;
  if (!Round || isCleared) return prompt;

  const paid = Round.CappedAt ?? Round.Payout;
  const isWin = Number(paid) > (Round.IsFreeSpin ? 0 : Number(Round.Stake));

  return (
    <>
      <span>{session.game.describe(Round.View)}</span>{' '}
      {paid !== null && (
        <b className={classes(isWin && styles.win)}>
          {Number(paid) === 0
            ? t('result.lost')
            : t(isWin ? 'result.won' : 'result.returned', { amount: showMoney(paid, seat.Currency) })}
        </b>
      )}
    </>
  );
}

interface PlayButtonProps {
  readonly label: string;
  /** A second line, such as what pressing it costs. */
  readonly detail?: string | undefined;
  readonly isQuiet?: boolean;
  /** It keeps the focus meanwhile, so that the same key plays again. */
  readonly isDisabled: boolean;
  readonly onPress: () => void;
}

export function PlayButton({ label, detail, isQuiet, isDisabled, onPress }: PlayButtonProps): ReactElement {
  return (
    <button
      type="button"
      className={classes(styles.play, isQuiet && styles.quiet)}
      aria-disabled={isDisabled}
      data-play
      // Neither a double click nor a held key may stake twice.
      onClick={({ detail: clicks }) => isDisabled || clicks > 1 || onPress()}
      onKeyDown={(event) => event.repeat && event.key === 'Enter' && event.preventDefault()}
    >
      {label} {detail && <small>{detail}</small>}
    </button>
  );
}
