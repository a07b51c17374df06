import { type RefObject, useEffect, useState } from 'react';

const CALM_AFTER_MS = 2500;
const ACTIVITY = [
  'pointerdown',
  'pointermove',
  'touchstart',
  'touchmove',
  'touchend',
  'touchcancel',
  'wheel',
  'keydown',
];

/** The latest value, except while the element is being handled: then the one that it had when that began. */
export function useSteady<Value>(value: Value, element: RefObject<HTMLElement | null>): Value {
  const [isHandled, setHandled] = useState(false);
  const [steady, setSteady] = useState(value);
  // Until there is something to show, there is nothing to hold still.
  if ((!isHandled || steady === undefined) && steady !== value) setSteady(value);

  useEffect(() => {
    const listening = new AbortController();
    let timer: number | undefined;
    let isTouched = false;

    function calmDownLater(): void {
      clearTimeout(timer);
      timer = window.setTimeout(() => {
        if (isTouched || isPointingAtPrice(element.current)) calmDownLater();
        else setHandled(false);
      }, CALM_AFTER_MS);
    }

    function noteActivity(event: Event): void {
      const { type, target } = event;
      const isInside = target instanceof Node && element.current?.contains(target) === true;
      if ('touches' in event) isTouched = isInside && (event as TouchEvent).touches.length > 0;
      // A press elsewhere may be on a filter, whose effect should show at once.
      if (!isInside && !type.endsWith('down')) return;

      setHandled(isInside);
      calmDownLater();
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

/** A mouse that rests on a price is about to click it. One that rests elsewhere has only been put down. */
function isPointingAtPrice(element: HTMLElement | null): boolean {
  return matchMedia('(hover: hover)').matches && Boolean(element?.querySelector('[data-odd-id]:hover'));
}
