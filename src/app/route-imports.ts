// Imported first, since any other module may start an import as it loads.

import { importChunk } from '#client/chunks.ts';

// The build calls this in place of each `import()`.
Object.assign(window, { importChunk });
