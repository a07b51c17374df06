import { CircleAlert, TimerOff } from 'lucide-react';
import { type ReactElement, type RefObject, useEffect, useEffectEvent, useRef, useState } from 'react';
import { openAccount } from '#client/account-modal.ts';
import { useBoard } from '#client/feed/board.ts';
import { useFeedStatus } from '#client/feed/feed.ts';
import { holdResults } from '#client/held-results.ts';
import { t } from '#client/i18n.ts';
import { Button } from '#ui/button.tsx';
import { EmptyState, Message } from '#ui/states.tsx';
import type { LobbyGame } from './catalogue.ts';
import { readFrameMessage } from './frame-messages.ts';
import styles from './play.module.scss';
import type { Mode } from './seating.ts';
import { useGameSession } from './use-game-session.ts';

const MAX_BOARDS = 4;

interface GameFrameProps {
  readonly game: LobbyGame;
  readonly mode: Mode;
  readonly onClose: () => void;
}

/** A game's session and its frame. Give it a new key for another game, mode or player. */
export function GameFrame(props: GameFrameProps): ReactElement {
  const [attempt, setAttempt] = useState(0);

  return <Session key={attempt} {...props} onRestart={() => setAttempt(attempt + 1)} />;
}

function Session({
  game,
  mode,
  onClose,
  onRestart,
}: GameFrameProps & { readonly onRestart: () => void }): ReactElement {
  const session = useGameSession(game, mode);
  const [isExpired, setExpired] = useState(false);

  if (session.phase === 'running' && !isExpired)
    return (
      <Frame title={game.title} url={session.url} onClose={onClose} onExpired={() => setExpired(true)} />
    );

  return (
    <div className={styles.waiting} aria-live="polite">
      {session.phase === 'starting' && <Message tone="busy">{t('casino.play.starting')}</Message>}
      {session.phase === 'failed' && (
        <EmptyState icon={CircleAlert} title={t('casino.play.failed')} text={session.message}>
          <Button onClick={onRestart}>{t('failure.retry')}</Button>
        </EmptyState>
      )}
      {isExpired && (
        <EmptyState
          icon={TimerOff}
          title={t('casino.play.expired.title')}
          text={t('casino.play.expired.text')}
        >
          <Button variant="primary" onClick={onRestart}>
            {t('casino.play.expired.action')}
          </Button>
        </EmptyState>
      )}
    </div>
  );
}

interface FrameProps {
  readonly title: string;
  readonly url: string;
  readonly onClose: () => void;
  readonly onExpired: () => void;
}

function Frame({ title, url, onClose, onExpired }: FrameProps): ReactElement {
  const frame = useRef<HTMLIFrameElement>(null);
  // A game that asks again, as after reloading itself, is sent the board again.
  const [watch, setWatch] = useState({ boards: [] as readonly string[], requests: 0 });
  const release = useRef(() => {});

  const handle = useEffectEvent(({ source, data }: MessageEvent) => {
    // Every sandboxed frame has the origin "null", so only the window tells this game from its neighbours.
    const message = source && source === frame.current?.contentWindow ? readFrameMessage(data) : null;

    if (message?.type === 'pitchside:expired') onExpired();
    else if (message?.type === 'pitchside:close') onClose();
    else if (message?.type === 'pitchside:deposit') openAccount('deposit');
    else if (message?.type === 'pitchside:release') release.current();
    else if (message?.type === 'pitchside:hold') {
      release.current();
      release.current = holdResults();
    } else if (message?.type === 'pitchside:watch') {
      setWatch(({ boards, requests }) => ({
        boards: [...new Set([...boards, message.board])].slice(-MAX_BOARDS),
        requests: requests + 1,
      }));
    }
  });

  useEffect(() => {
    const listening = new AbortController();
    window.addEventListener('message', (event) => handle(event), { signal: listening.signal });

    return () => {
      listening.abort();
      release.current();
    };
  }, []);

  return (
    <>
      <iframe
        ref={frame}
        className={styles.frame}
        title={title}
        src={url}
        sandbox="allow-scripts"
        referrerPolicy="no-referrer"
        allow="autoplay"
        onLoad={({ currentTarget }) => takeLooseFocus(currentTarget)}
      />
      {watch.boards.map((board) => (
        <BoardRelay key={`${board}/${watch.requests}`} board={board} frame={frame} />
      ))}
    </>
  );
}

/** So that a game's keys work at once, unless the player has gone on to something else. */
function takeLooseFocus(frame: HTMLIFrameElement): void {
  if (document.activeElement?.contains(frame)) frame.focus({ preventScroll: true });
}

interface BoardRelayProps {
  readonly board: string;
  readonly frame: RefObject<HTMLIFrameElement | null>;
}

/** Passes on each state of a board, and null while the connection is stale. */
function BoardRelay({ board, frame }: BoardRelayProps): null {
  const state = useBoard(board);
  const { clockOffsetMs } = useFeedStatus();
  const serverTimeMs = useEffectEvent(() => Date.now() + clockOffsetMs);

  useEffect(() => {
    // An opaque origin cannot be named as the target. Boards are public.
    frame.current?.contentWindow?.postMessage(
      { type: 'pitchside:board', board, state, serverTimeMs: serverTimeMs() },
      '*',
    );
  }, [board, state, frame]);

  return null;
}
