import { cp, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import staticFiles from '@fastify/static';
import Fastify from 'fastify';
import type { Config } from '#server/config.ts';
import { exportSite } from '#server/operator/export-site.ts';

/** A copy of the built site on a file server that knows no API or hub, as a CDN would hold it. */
export async function deployStaticSite(config?: Config) {
  const root = await mkdtemp(join(tmpdir(), 'pitchside-site-'));
  await (config ? exportSite(config, 'dist/site', root) : cp('dist/site', root, { recursive: true }));

  const app = Fastify({ forceCloseConnections: true });
  await app.register(staticFiles, { root, preCompressed: true });
  app.setNotFoundHandler((_request, reply) => reply.sendFile('index.html'));
  const url = await app.listen({ host: '127.0.0.1', port: 0 });

  return {
    url,
    /** Edits `index.html` as an operator would. */
    async point(setting: 'api' | 'hub', address: string): Promise<void> {
      const file = join(root, 'index.html');
      const tag = new RegExp(`(?<=name="pitchside-${setting}" content=")[^"]*`);
      await writeFile(file, (await readFile(file, 'utf8')).replace(tag, address));
    },
    async stop(): Promise<void> {
      await app.close();
      await rm(root, { recursive: true });
    },
  };
}
