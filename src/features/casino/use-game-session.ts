import { useEffect, useEffectEvent, useState } from 'react';
import { failureText } from '#client/failure-text.ts';
import { apiUrl, call, type Failure, serverWords } from '#client/http.ts';
import { isTranslated, language, t } from '#client/i18n.ts';
import { knownSentence } from '#client/server-text.ts';
import { launchRequest } from '#contract/casino-integrations.ts';
import type { LobbyGame } from './catalogue.ts';
import { isMobile } from './device.ts';
import { frameUrl } from './frame-messages.ts';
import { notePlayed } from './saved.ts';
import type { Mode } from './seating.ts';

export type GameSession =
  | { readonly phase: 'starting' }
  | { readonly phase: 'running'; readonly url: string }
  | { readonly phase: 'failed'; readonly message: string };

/** Launches the game once, through its provider's own call, and ends the session on unmounting or leaving the site. */
export function useGameSession(game: LobbyGame, mode: Mode): GameSession {
  const [session, setSession] = useState<GameSession>({ phase: 'starting' });

  const launch = useEffectEvent(async (closed: AbortSignal) => {
    const reply = await call(
      ...launchRequest(game, { isDemo: mode === 'demo', language, isMobile: isMobile() }),
    );
    const fallback = t('casino.play.fallback');
    if (!reply.ok) return setSession({ phase: 'failed', message: launchFailure(reply.reason) || fallback });

    const end = (): void => endSession(reply.value.SessionId);
    if (closed.aborted) return end();
    closed.addEventListener('abort', end);
    window.addEventListener('pagehide', end, { signal: closed });

    const url = frameUrl(reply.value.Url, new URL(apiUrl('/'), location.href).href);
    setSession(url ? { phase: 'running', url } : { phase: 'failed', message: fallback });
    if (url) notePlayed(game.key);
  });

  useEffect(() => {
    const closing = new AbortController();
    void launch(closing.signal);

    return () => closing.abort();
  }, []);

  return session;
}

/** The server's own words say most. Where they cannot be translated, the refusal's name still can. */
function launchFailure(failure: Failure): string | undefined {
  const words = serverWords(failure);
  if (!words || !isTranslated) return words;

  return knownSentence(words) ?? (failure.Name === 'NoAnswer' ? words : failureText(failure));
}

/** The request outlives the page. If it is lost, the session runs out by itself. */
function endSession(sessionId: string): void {
  fetch(apiUrl('/api/SoftSwissCasino/EndGameSession'), {
    method: 'POST',
    credentials: 'include',
    keepalive: true,
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ sessionId }),
  }).catch(() => {});
}
