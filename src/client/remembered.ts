import { useState } from 'react';

const MAX_REMEMBERED = 200;
const remembered = new Map<string, unknown>();

/** State that a page finds again when the player comes back to it, such as what was expanded. */
export function useRemembered<State>(key: string, initial: State): [State, (state: State) => void] {
  const [, setChanges] = useState(0);

  function remember(state: State): void {
    remembered.delete(key);
    remembered.set(key, state);
    if (remembered.size > MAX_REMEMBERED) remembered.delete(remembered.keys().next().value as string);
    setChanges((changes) => changes + 1);
  }

  return [remembered.has(key) ? (remembered.get(key) as State) : initial, remember];
}

export function toggled<Item>(items: readonly Item[], item: Item): Item[] {
  return items.includes(item) ? items.filter((other) => other !== item) : [...items, item];
}
