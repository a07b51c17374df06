import { readMeta } from './meta.ts';

/** The server writes the operator's name into `index.html`, so the first paint has it. */
export const brandName: string = readMeta('application-name');
