import type { IncomingHttpHeaders } from 'node:http';
import type { FastifyRequest } from 'fastify';

export interface ServedPage {
  readonly html: string;
  readonly status: number;
  /** A path to redirect to, which keeps the query. No further edit is made. */
  readonly location?: string;
}

/** One step from the built `index.html` to what is served at `path`, which has no query. */
export type PageEdit = (
  page: ServedPage,
  path: string,
  headers?: IncomingHttpHeaders,
  origin?: string,
) => ServedPage | Promise<ServedPage>;

export function escapeHtml(text: string): string {
  return text.replace(/[&"'<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

/** Where the visitor thinks that we are. Anybody can write the header, so it counts only if it is a plain host. */
export function originOf({ protocol, host }: FastifyRequest): string {
  const isPlain = /^([\w.-]+|\[[\da-f:.]+\])(:\d+)?$/i.test(host);

  return `${protocol === 'https' ? 'https' : 'http'}://${isPlain ? host : 'localhost'}`;
}
