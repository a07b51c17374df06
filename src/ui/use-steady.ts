import { type RefObject, useEffect, useState } from 'react';

const CALM_AFTER_MS = 2500;
const ACTIVITY = ['pointerdown', 'pointermove', 'touchmove', 'wheel', 'keydown'];

/** The latest value, except while the element is being handled: then the one that it had when that began. */
export function useSteady<Value>(value: Value, element: RefObject<HTMLElement | null>): Value {
  const [isHandled, setHandled] = useState(false);
  const [steady, setSteady] = useState(value);
  // Until there is something to show, there is nothing to hold still.
  if ((!isHandled || steady === undefined) && steady !== value) setSteady(value);

  useEffect(() => {
    const listening = new AbortController();
    let timer: number | undefined;

    function noteActivity({ type, target }: Event): void {
      const isInside = target instanceof Node && element.current?.contains(target) === true;
      // A press elsewhere may be on a filter, whose effect should show at once.
      if (!isInside && !type.endsWith('down')) return;

      setHandled(isInside);
      clearTimeout(timer);
      timer = window.setTimeout(() => setHandled(false), CALM_AFTER_MS);
    }
    for (const type of ACTIVITY)
      window.addEventListener(type, noteActivity, { passive: true, capture: true, signal: listening.signal });

    return () => {
      listening.abort();
      clearTimeout(timer);
    };
  }, [element]);

  return steady;
}
