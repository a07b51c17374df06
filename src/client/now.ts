import { createStore } from './store.ts';

/** The device's time, from one timer for every clock and countdown on the page. */
export const nowStore = createStore(Date.now());

setInterval(() => nowStore.set(Date.now()), 1000);
