import { type RefObject, useEffect, useState } from 'react';

const CALM_AFTER_MS = 2500;
const ACTIVITY = ['pointerdown', 'pointermove', 'touchmove', 'wheel', 'keydown'];

/** The latest value, except while the element is being handled: then the one that it had when that began. */
export function useSteady<Value>(value: Value, element: RefObject<HTMLElement | null>): Value {
  const [isHandled, setHandled] = useState(false);
  const [steady, setSteady] = useState(value);
  if (!isHandled && steady !== value) setSteady(value);

  useEffect(() => {
    const listening = new AbortController();
    let timer: number | undefined;

    function noteActivity(): void {
      setHandled(true);
      clearTimeout(timer);
      timer = window.setTimeout(() => setHandled(false), CALM_AFTER_MS);
    }
    for (const type of ACTIVITY)
      element.current?.addEventListener(type, noteActivity, { passive: true, signal: listening.signal });

    return () => {
      listening.abort();
      clearTimeout(timer);
    };
  }, [element]);

  return steady;
}
