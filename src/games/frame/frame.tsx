import { CircleAlert, Clock } from 'lucide-react';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import { Button } from '#ui/button.tsx';
import { ErrorBoundary } from '#ui/error-boundary.tsx';
import { EmptyState, Message } from '#ui/states.tsx';
import { call } from './api.ts';
import styles from './frame.module.scss';
import type { LoadGame } from './frame-game.ts';
import { launch, tellPage } from './launch.ts';
import { Notices } from './notices.tsx';
import { Session, SessionContext, useSession } from './session.ts';
import { loadTranslations, refusalText, t } from './texts.ts';
import { TopBar } from './top-bar.tsx';

const REFRESH_MS = 10_000;
const REFRESH_WHILE_PAYING_MS = 2000;
/** Each call keeps the session alive, so a game that is left alone must stop asking. */
const ATTENTION_MS = 180_000;

/** A session, or the name of what prevented one. */
async function start(loadGame: LoadGame | undefined): Promise<Session | string> {
  const [game, seat] = await Promise.all([
    loadGame?.().catch(() => null),
    launch.token === '' ? null : call('open', {}),
  ]);
  await loadTranslations();

  if (game === undefined || !seat) return 'NotFound';
  if (!seat.ok) return seat.reason.Name;
  if (seat.value.Game !== launch.game) return 'NotFound';

  document.title = seat.value.Title;
  return game ? new Session(game, seat.value) : 'NoAnswer';
}

export function Frame({ loadGame }: { readonly loadGame: LoadGame | undefined }): ReactElement {
  const [started, setStarted] = useState<Session | string | null>(null);

  useEffect(() => {
    void start(loadGame).then((result) => {
      setStarted(result);
      if (result === 'GameSessionEnded') tellPage('expired');
    });
  }, [loadGame]);

  if (started === null) {
    return (
      <div className={styles.cover}>
        <Message tone="busy">{t('loading')}</Message>
      </div>
    );
  }
  if (typeof started === 'string') return <Stopped cause={started} />;

  return (
    <SessionContext value={started}>
      <ErrorBoundary fallback={<Stopped cause="unknown" />}>
        <Playing />
      </ErrorBoundary>
    </SessionContext>
  );
}

function Playing(): ReactElement {
  const { session, seat, phase, hasEnded } = useSession();
  const isPaying = seat.Round?.Status === 'paying';
  const touchedAtMs = useRef(0);
  const touch = (): void => {
    touchedAtMs.current = performance.now();
  };

  useEffect(() => {
    const refresh = (): void => void session.refresh();
    const isWatched = (): boolean =>
      !document.hidden && (isPaying || performance.now() - touchedAtMs.current < ATTENTION_MS);
    const timer = setInterval(
      () => isWatched() && refresh(),
      isPaying ? REFRESH_WHILE_PAYING_MS : REFRESH_MS,
    );
    addEventListener('focus', refresh);

    return () => {
      clearInterval(timer);
      removeEventListener('focus', refresh);
    };
  }, [session, isPaying]);

  if (hasEnded) return <Stopped cause="GameSessionEnded" />;

  return (
    <div
      className={styles.frame}
      onPointerDownCapture={touch}
      onKeyDownCapture={touch}
      data-phase={phase}
      data-round={seat.Round?.Id}
      data-status={seat.Round?.Status}
    >
      <TopBar />
      <session.game.Table />
      <Notices />
    </div>
  );
}

function Stopped({ cause }: { readonly cause: string }): ReactElement {
  const hasEnded = cause === 'GameSessionEnded';

  return (
    <div className={styles.cover} role="alert">
      <EmptyState
        icon={hasEnded ? Clock : CircleAlert}
        title={t(hasEnded ? 'ended' : 'failed')}
        text={refusalText(cause)}
      >
        {hasEnded || cause === 'NotFound' ? (
          <Button onClick={() => tellPage('close')}>{t('leave')}</Button>
        ) : (
          <Button variant="primary" onClick={() => location.reload()}>
            {t('retry')}
          </Button>
        )}
      </EmptyState>
    </div>
  );
}
