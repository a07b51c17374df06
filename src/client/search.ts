import { createStore } from './store.ts';

/** What is typed in the search box, which the sidebar and the search page share. */
export const searchStore = createStore('');
