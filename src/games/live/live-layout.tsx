import { Bot, Users, WifiOff } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import type { TableBoard } from '#contract/studio-table.ts';
import { showMoney } from '#games/frame/money.ts';
import { useSession } from '#games/frame/session.ts';
import { BetControls } from '#games/parts/bet-controls.tsx';
import { GameLayout, RoundStatus } from '#games/parts/game-layout.tsx';
import type { Betting } from '#games/parts/use-bets.ts';
import { classes } from '#ui/classes.ts';
import styles from './live.module.scss';
import { t } from './texts.ts';
import { useServerTime } from './use-clock.ts';
import type { LiveTable } from './use-table.ts';

const TICK_MS = 200;
const HURRY_MS = 4000;

/** A past result, as a small badge. */
export interface Mark {
  readonly text: string;
  readonly colour: string;
}

/** How a game tells the table's result, whoever played. */
export interface Telling<Result> {
  describe(result: Result): string;
  mark(result: Result): Mark;
}

interface LiveLayoutProps<Result> {
  readonly table: LiveTable<Result, unknown, unknown>;
  readonly telling: Telling<Result>;
  readonly className?: string | undefined;
  /** What stands in for a dealer, or what is simulated. */
  readonly label: string;
  readonly prompt: string;
  /** The name of the phase after the close. */
  readonly playing: string;
  /** That phase waits for the players, so its seconds are counted. */
  readonly isPlayTimed?: boolean;
  /** In place of the usual line. */
  readonly status?: ReactNode;
  readonly controls: ReactNode;
  readonly children: ReactNode;
}

export function LiveLayout<Result>(props: LiveLayoutProps<Result>): ReactElement {
  const { table, telling, className, label, playing, isPlayTimed, status, controls, children } = props;
  const { board, isStale } = table;

  return (
    <GameLayout
      className={classes(styles.live, className)}
      status={isStale ? t(board ? 'stale' : 'joining') : status || <Status {...props} />}
      controls={controls}
    >
      <div
        className={styles.strip}
        data-table-phase={isStale ? 'stale' : board?.Phase}
        data-table-round={board?.Round}
      >
        {board && !isStale && <Phase board={board} playing={playing} isPlayTimed={Boolean(isPlayTimed)} />}
        <ol className={styles.recent} aria-label={t('recent')}>
          {board?.Recent.map(({ Round, Result }) => (
            <li
              key={Round}
              style={{ background: telling.mark(Result).colour }}
              title={telling.describe(Result)}
            >
              {telling.mark(Result).text}
            </li>
          ))}
        </ol>
        {board && <Crowd board={board} />}
        <p className={styles.label}>
          <Bot aria-hidden /> {label}
        </p>
      </div>
      <div className={styles.scene}>
        {children}
        {isStale && (
          <div className={styles.locked} aria-hidden>
            {board && <WifiOff />}
            {t(board ? 'locked' : 'joining')}
          </div>
        )}
      </div>
    </GameLayout>
  );
}

function Status<Result>({ table, telling, prompt }: LiveLayoutProps<Result>): ReactNode {
  const currency = useSession().seat.Currency;
  const { board, round } = table;
  if (round && round.Status !== 'open') return <RoundStatus prompt="" />;
  if (board && board.Result !== null) return <span>{telling.describe(board.Result)}</span>;
  if (round) return <span>{t('staked', { amount: showMoney(round.Stake, currency) })}</span>;

  return board?.Phase === 'betting' ? prompt : t('wait');
}

interface PhaseProps {
  readonly board: TableBoard<unknown, unknown>;
  readonly playing: string;
  readonly isPlayTimed: boolean;
}

function Phase({ board, playing, isPlayTimed }: PhaseProps): ReactElement {
  const { Phase: phase, StartedAtMs, EndsAtMs } = board;
  const isTimed = EndsAtMs !== null && (phase === 'betting' || (phase === 'playing' && isPlayTimed));
  const nowMs = useServerTime(isTimed ? TICK_MS : null);
  const leftMs = Math.max(0, (EndsAtMs ?? 0) - nowMs);

  return (
    <p className={classes(styles.phase, isTimed && (leftMs > HURRY_MS ? styles.open : styles.hurry))}>
      {phase === 'playing' ? playing : t(`phase.${phase}`)}
      {isTimed && (
        <>
          <b role="timer">{Math.ceil(leftMs / 1000)}</b>
          <i style={{ scale: `${Math.min(1, leftMs / (EndsAtMs - StartedAtMs))} 1` }} />
        </>
      )}
    </p>
  );
}

/** Stakes in other currencies, or of the other mode, cannot be added to the player's own. */
function Crowd({ board }: { readonly board: TableBoard<unknown, unknown> }): ReactElement {
  const { seat } = useSession();
  const total = board.Totals.find((each) => each.Currency === seat.Currency && each.IsDemo === seat.IsDemo);

  return (
    <p className={styles.crowd}>
      <Users role="img" aria-label={t('players')} />
      <b data-players>{board.PlayerCount}</b>
      <span title={t(seat.IsDemo ? 'demoTotal' : 'total')}>
        {showMoney(total?.Stake ?? 0n, seat.Currency)}
      </span>
    </p>
  );
}

export function ChipControls({
  table,
  betting,
}: {
  readonly table: LiveTable;
  readonly betting: Betting;
}): ReactElement {
  return (
    <BetControls
      betting={betting}
      label={t(table.round ? 'placed' : 'place')}
      onPlay={() => void table.bet(betting.shown)}
    />
  );
}
