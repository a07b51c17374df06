// What the page and its service worker agree on.

export const SERVICE_WORKER_PATH = '/service-worker.js';

/** The page's message: keep these files for when there is no network. */
export interface KeepShell {
  /** The hash of the page that asks. */
  readonly version: string;
  /** The home page in the visitor's language, which stands in for every address. */
  readonly pageUrl: string;
  readonly fileUrls: readonly string[];
}

/** Named by its content, so that a kept copy is always right. */
export function isAsset(path: string): boolean {
  return path.startsWith('/assets/');
}

/** Code, styles, the logo and texts: the same for everybody, and never an account or a price. */
export function isShellFile(path: string): boolean {
  return (
    isAsset(path) ||
    /^\/(favicon\.svg$|locales\/)|\/api\/localization\/getalltranslationsbylanguagecode$/i.test(path)
  );
}
