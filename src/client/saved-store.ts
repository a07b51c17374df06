import { createStore, type Store } from './store.ts';

export interface SavedStore<State> extends Store<State> {
  /** Sets the state, and keeps it for the next visit and the other tabs. */
  save(state: State): void;
}

/**
 * A store in web storage; where that is denied or full, it lasts for this page. `key` ends in the format's
 * version. `revive` is given what was stored, or null, and may throw on what it cannot read.
 */
export function createSavedStore<State>(
  key: string,
  revive: (stored: State | null) => State,
  storage: 'localStorage' | 'sessionStorage' = 'localStorage',
): SavedStore<State> {
  function read(): State {
    try {
      return revive(JSON.parse(window[storage].getItem(key) ?? 'null') as State | null);
    } catch {
      return revive(null);
    }
  }

  const store = createStore(read());
  window.addEventListener('storage', (event) => event.key === key && store.set(read()));

  return {
    ...store,
    save(state) {
      try {
        window[storage].setItem(key, JSON.stringify(state));
      } catch {
        // The state below still holds for this page.
      }
      store.set(state);
    },
  };
}
