import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { FastifyInstance } from 'fastify';
import { VERSION_PATH } from '#contract/operator.ts';
import type { Config } from '#server/config.ts';
import type { Brand } from './brand.ts';
import { settingsMark } from './branded-page.ts';

const MANIFEST_PATH = '/manifest.webmanifest';

interface BrandedFile {
  readonly path: string;
  readonly type: string;
  /** Each time, so that a new build is served without a restart. */
  read(): Promise<string | Buffer>;
}

/** The files that the configuration adds to the site built in `folder`, or replaces there. */
export function brandedFiles(config: Config, folder: string): BrandedFile[] {
  const { images } = config.brand;
  const all = images ? [images.logo, images.favicon, ...images.appIcons] : [];
  const distinct = new Map(all.map((image) => [image.url, image])).values();
  const mark = settingsMark(config);
  const readBuilt = async (path: string): Promise<Record<string, unknown>> =>
    JSON.parse(await readFile(join(folder, path), 'utf8')) as Record<string, unknown>;

  return [
    ...[...distinct].map(({ url, type, bytes }) => ({ path: url, type, read: async () => bytes })),
    {
      path: MANIFEST_PATH,
      type: 'application/manifest+json',
      read: async () => JSON.stringify({ ...(await readBuilt(MANIFEST_PATH)), ...manifestOf(config.brand) }),
    },
    {
      path: VERSION_PATH,
      type: 'application/json',
      read: async () => JSON.stringify({ data: `${(await readBuilt(VERSION_PATH)).data}${mark}` }),
    },
  ];
}

export function serveBrandedFiles(app: FastifyInstance, config: Config, folder: string | null): void {
  for (const { path, type, read } of folder === null ? [] : brandedFiles(config, folder)) {
    const caching = path.startsWith('/assets/') ? 'public, max-age=31536000, immutable' : 'no-cache';

    app.get(path, async (_request, reply) => {
      // A build that is being replaced has no files for a moment.
      const content = await read().catch(() => null);
      if (content === null) return reply.code(503).send();

      return reply.type(type).header('cache-control', caching).send(content);
    });
  }
}

function manifestOf({ name, palette, images }: Brand): object {
  const icons = images?.appIcons.map(({ url, type, side }) => ({
    src: url,
    type,
    sizes: side === null ? 'any' : `${side}x${side}`,
  }));

  return {
    name,
    short_name: name,
    theme_color: palette.surface,
    background_color: palette.page,
    ...(icons && { icons }),
  };
}
