import { createSavedStore } from './saved-store.ts';
import { createStore } from './store.ts';

/** The query parameters that this visit has seen. */
const urlParameters = createStore<Readonly<Record<string, string>>>({});

/** The affiliate's tag from the first visit that had one, until the visitor registers. */
export const btagStore = createSavedStore<string | null>('pitchside.btag.v1', (stored) =>
  typeof stored === 'string' ? stored : null,
);

/** Moves the address's query into state. The set-password page keeps its own, which is the reset link. */
export function captureUrlParameters(): void {
  const { pathname, search, hash } = location;
  if (search === '' || /^\/[^/]+\/set-password\/?$/i.test(pathname)) return;

  const given = [...new URLSearchParams(search)];
  urlParameters.set({ ...urlParameters.get(), ...Object.fromEntries(given) });
  history.replaceState(history.state, '', pathname + hash);

  const btag = given.find(([name]) => name.toLowerCase() === 'btag')?.[1];
  if (btag && btagStore.get() === null) btagStore.save(btag);
}
