import type { IncomingHttpHeaders } from 'node:http';

export interface ServedPage {
  readonly html: string;
  readonly status: number;
}

/** One step from the built `index.html` to what is served at `path`, which has no query. */
export type PageEdit = (
  page: ServedPage,
  path: string,
  headers?: IncomingHttpHeaders,
) => ServedPage | Promise<ServedPage>;

export function escapeHtml(text: string): string {
  return text.replace(/[&"'<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}
