import { createSavedStore } from './saved-store.ts';

/** What is typed in the search box, which the sidebar and the search page share. */
export const searchStore = createSavedStore<string>(
  'pitchside.search.v1',
  (stored) => (typeof stored === 'string' ? stored : ''),
  'sessionStorage',
);
