import { useEffect, useState } from 'react';
import { useFeedStatus } from '#client/feed/feed.ts';

/** About the time that the first rows' prices take to follow the connection. */
const AFTER_CONNECTING_MS = 250;
const LATEST_MS = 3000;

/** Holds back code that the first price does not need, so that it does not compete for a slow line. */
export function useIsPastFirstPrice(): boolean {
  const [isPast, setPast] = useState(false);
  const isConnecting = useFeedStatus().state === 'connecting';

  useEffect(() => {
    const listening = new AbortController();
    const pass = (): void => setPast(true);
    const timer = setTimeout(pass, isConnecting ? LATEST_MS : AFTER_CONNECTING_MS);
    for (const type of ['pointerdown', 'keydown'])
      window.addEventListener(type, pass, { once: true, signal: listening.signal });

    return () => {
      clearTimeout(timer);
      listening.abort();
    };
  }, [isConnecting]);

  return isPast;
}
