import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import staticFiles from '@fastify/static';
import type { FastifyInstance, FastifyReply } from 'fastify';
import type { BackendSettings } from '#contract/backend-address.ts';
import { FRAME_PATH } from '#contract/studio-launch.ts';
import { refuse } from '#server/refusal.ts';
import { UserError } from '#server/user-error.ts';
import { withBackend } from './backend-settings.ts';
import { sendRefusal } from './handlers.ts';
import { originOf, type PageEdit, type ServedPage } from './page-edit.ts';
import { vouchFor } from './security-headers.ts';

const NOT_A_PAGE = /^\/(api|hub|assets|media|games\/(assets|art|locales))(\/|\?|$)/i;
const FILE =
  /^[^?]*\.(png|jpe?g|gif|svg|webp|avif|ico|css|m?js|map|json|webmanifest|txt|xml|pdf|woff2?)(\?|$)/i;

interface PageEdits {
  /** Depends on the configuration alone, and so may add scripts and styles. */
  readonly own?: PageEdit;
  /** These write what a visitor or a feed has chosen. The content policy blocks any script that they let in. */
  readonly ofVisit?: readonly PageEdit[];
}

/** Serves the built client from `folder`, and its page for any address that the client may route. */
export async function serveSite(
  app: FastifyInstance,
  folder: string | null,
  backend: BackendSettings,
  edits: PageEdits = {},
  frameEdits: PageEdits = {},
): Promise<void> {
  if (folder !== null) {
    if (!existsSync(join(folder, 'index.html')))
      throw new UserError('The site is not built. Run: npm run build');

    await app.register(staticFiles, {
      root: folder,
      preCompressed: true,
      cacheControl: false,
      setHeaders(response, path) {
        const isHashed = ['assets', 'games/assets'].some((assets) => path.startsWith(join(folder, assets)));
        // A sandboxed frame has no origin, so even its own scripts are foreign to it.
        if (path.startsWith(join(folder, 'games'))) response.setHeader('access-control-allow-origin', '*');
        response.setHeader('cache-control', isHashed ? 'public, max-age=31536000, immutable' : 'no-cache');
        response.setHeader('vary', 'accept-encoding');
      },
    });
    for (const path of ['/', '/index.html'])
      app.get(path, (_request, reply) => sendPage(reply, folder, backend, edits));
    app.get(FRAME_PATH, (_request, reply) => sendPage(reply, join(folder, 'games'), backend, frameEdits));
  }

  app.setNotFoundHandler(({ method, url }, reply) => {
    const isPage =
      folder !== null && (method === 'GET' || method === 'HEAD') && !NOT_A_PAGE.test(url) && !FILE.test(url);
    if (isPage) return sendPage(reply, folder, backend, edits);

    return sendRefusal(reply, refuse('NotFound', `There is no ${method} route at this address.`).reason);
  });
}

/** Read each time, so that a new build is served without a restart. */
async function sendPage(
  reply: FastifyReply,
  folder: string,
  backend: BackendSettings,
  { own, ofVisit = [] }: PageEdits,
): Promise<FastifyReply> {
  const [path = '/'] = reply.request.url.split('?');
  let page: ServedPage = {
    html: withBackend(await readFile(join(folder, 'index.html'), 'utf8'), backend),
    status: 200,
  };
  if (own) page = await own(page, '/');
  vouchFor(reply, page.html);

  for (const edit of ofVisit) {
    page = await edit(page, path, reply.request.headers, originOf(reply.request));
    if (page.location)
      return reply.redirect(page.location + reply.request.url.slice(path.length), page.status);
  }

  return reply
    .code(page.status)
    .type('text/html; charset=utf-8')
    .header('cache-control', 'no-cache')
    .send(page.html);
}
