import { useEffect, useState } from 'react';
import { useFeedStatus, workerLink } from '#client/feed/feed.ts';

/** The page has to be at rest at two checks in a row, since a list's answer comes before its rows ask for theirs. */
const CHECK_MS = 120;
const LATEST_MS = 3000;

/** Holds back code that the first price does not need, so that it does not compete for a slow line. */
export function useIsPastFirstPrice(): boolean {
  const [isPast, setPast] = useState(false);
  const isConnecting = useFeedStatus().state === 'connecting';

  useEffect(() => {
    if (isPast) return undefined;

    const listening = new AbortController();
    const pass = (): void => setPast(true);
    const timer = setTimeout(pass, LATEST_MS);
    let checksAtRest = 0;
    const checks = setInterval(() => {
      checksAtRest = isConnecting || workerLink.mirror.isFilling ? 0 : checksAtRest + 1;
      if (checksAtRest === 2) pass();
    }, CHECK_MS);
    for (const type of ['pointerdown', 'keydown'])
      window.addEventListener(type, pass, { once: true, signal: listening.signal });

    return () => {
      clearTimeout(timer);
      clearInterval(checks);
      listening.abort();
    };
  }, [isConnecting, isPast]);

  return isPast;
}
