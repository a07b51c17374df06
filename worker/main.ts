import { expose } from 'comlink';
import { createWorkerApi } from './api.ts';
import { openFeedDatabase } from './storage/database.ts';

const api = createWorkerApi(openFeedDatabase());
expose(api);

// The page's head names the worker after the hub, as it has no other way to speak to it yet.
if (self.name !== '') api.connect(self.name);

// A process's first use of these loads the list of locales, which would hold up a slow phone's page for 0.2 s.
setTimeout(() => [new Intl.NumberFormat(), new Intl.PluralRules()]);
