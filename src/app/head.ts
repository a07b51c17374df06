// The build writes this into index.html.

import { readBackend } from '#client/backend.ts';
import { startEarlyWorker } from '#client/feed/head-start.ts';

const backend = readBackend();
if (backend.ok) startEarlyWorker(backend.value.hubUrl);
