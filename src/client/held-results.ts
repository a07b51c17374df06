// A round is paid before its game has shown the result, so the site's own figures would give it away.

import { useState } from 'react';
import { createStore, useStore } from './store.ts';

const LONGEST_HOLD_MS = 10_000;

const holdsStore = createStore<readonly symbol[]>([]);

/** Gives the function that ends the hold. One that is never called delays the news only so long. */
export function holdResults(): () => void {
  const hold = Symbol();
  const timer = setTimeout(release, LONGEST_HOLD_MS);
  holdsStore.set([...holdsStore.get(), hold]);

  function release(): void {
    clearTimeout(timer);
    holdsStore.set(holdsStore.get().filter((other) => other !== hold));
  }
  return release;
}

/** While a game holds its result back, the value stays as it was. */
export function useUnspoiled<Value>(value: Value): Value {
  const isHeld = useStore(holdsStore, (holds) => holds.length > 0);
  const [shown, setShown] = useState(value);
  if (!isHeld && value !== shown) setShown(value);

  return isHeld ? shown : value;
}
