import { useEffect, useState } from 'react';

/**
 * The whole page goes full screen, and the caller covers it with the games. If the games alone did, the reality
 * check and the cashier would open out of sight. An iPhone has no such mode, and gets only the covering.
 */
export function useFullScreen(): [isFull: boolean, toggle: () => void] {
  const [isFull, setFull] = useState(false);

  useEffect(() => {
    if (!isFull) return undefined;

    document.documentElement.toggleAttribute('data-full-screen', true);
    const listening = new AbortController();
    const options = { signal: listening.signal };
    document.addEventListener(
      'fullscreenchange',
      () => setFull(Boolean(document.fullscreenElement)),
      options,
    );
    document.addEventListener(
      'keydown',
      ({ key }) => key === 'Escape' && !document.querySelector('dialog[open]') && setFull(false),
      options,
    );

    return () => {
      listening.abort();
      document.documentElement.removeAttribute('data-full-screen');
      if (document.fullscreenElement) document.exitFullscreen().catch(() => {});
    };
  }, [isFull]);

  function toggle(): void {
    if (!isFull && document.fullscreenEnabled) document.documentElement.requestFullscreen().catch(() => {});
    setFull(!isFull);
  }

  return [isFull, toggle];
}
