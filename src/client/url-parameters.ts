import { createStore } from './store.ts';

/** The query parameters that this visit has seen, such as an affiliate's `btag`. */
const urlParameters = createStore<Readonly<Record<string, string>>>({});

/** Moves the address's query into state. The set-password page keeps its own, which is the reset link. */
export function captureUrlParameters(): void {
  const { pathname, search, hash } = location;
  if (search === '' || /^\/[^/]+\/set-password\/?$/i.test(pathname)) return;

  urlParameters.set({ ...urlParameters.get(), ...Object.fromEntries(new URLSearchParams(search)) });
  history.replaceState(history.state, '', pathname + hash);
}
