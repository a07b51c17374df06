import { existsSync } from 'node:fs';
import { join } from 'node:path';
import staticFiles from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { refuse } from '#server/refusal.ts';
import { UserError } from '#server/user-error.ts';
import { sendRefusal } from './handlers.ts';

const NOT_A_PAGE = /^\/(api|hub|assets)(\/|\?|$)/i;

/** Serves the built client from `folder`, and its page for any address that the client may route. */
export async function serveSite(app: FastifyInstance, folder: string | null): Promise<void> {
  if (folder !== null) {
    if (!existsSync(join(folder, 'index.html')))
      throw new UserError('The site is not built. Run: npm run build');

    await app.register(staticFiles, {
      root: folder,
      preCompressed: true,
      cacheControl: false,
      setHeaders(response, path) {
        const isHashed = path.startsWith(join(folder, 'assets'));
        response.setHeader('cache-control', isHashed ? 'public, max-age=31536000, immutable' : 'no-cache');
        response.setHeader('vary', 'accept-encoding');
      },
    });
  }

  app.setNotFoundHandler(({ method, url }, reply) => {
    const isPage = folder !== null && (method === 'GET' || method === 'HEAD') && !NOT_A_PAGE.test(url);
    if (isPage) return reply.sendFile('index.html');

    return sendRefusal(reply, refuse('NotFound', `There is no ${method} route at this address.`).reason);
  });
}
