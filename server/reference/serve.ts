import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { FastifyInstance } from 'fastify';
import { acceptsGzip } from '#server/http/accepts-gzip.ts';
import { scriptlessPolicy } from '#server/http/html.ts';
import { hubDocument } from './hub-document.ts';
import { openApiDocument } from './openapi.ts';
import { referencePage } from './page.ts';
import { STYLE } from './page-style.ts';

export const REFERENCE_FILES: Readonly<Record<string, { type: string; write(): string }>> = {
  '/api/docs': { type: 'text/html', write: referencePage },
  '/api/openapi.json': { type: 'application/json', write: () => JSON.stringify(openApiDocument()) },
  '/api/hub.json': { type: 'application/json', write: () => JSON.stringify(hubDocument()) },
};

/** Each file is made when it is first asked for, so that a start does not wait for it. */
export function serveReference(app: FastifyInstance): void {
  for (const [path, { type, write }] of Object.entries(REFERENCE_FILES)) {
    let text: string | undefined;
    let packed: Promise<Buffer> | undefined;

    app.get(path, async ({ headers }, reply) => {
      text ??= write();
      reply.type(`${type}; charset=utf-8`).headers({
        'cache-control': 'no-cache',
        'content-security-policy': scriptlessPolicy(STYLE),
        vary: 'accept-encoding',
      });
      if (!acceptsGzip(headers)) return text;

      packed ??= promisify(gzip)(text);
      return reply.header('content-encoding', 'gzip').send(await packed);
    });
  }
}
