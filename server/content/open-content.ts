import { existsSync } from 'node:fs';
import { stat } from 'node:fs/promises';
import { join, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { FastifyInstance } from 'fastify';
import { DEFAULT_LANGUAGE, findLanguage } from '#contract/languages.ts';
import type { contentRoutes } from '#contract/routes/content.ts';
import type { Currency } from '#core/money.ts';
import type { Catalogue } from '#server/casino/catalogue.ts';
import type { Clock } from '#server/clock.ts';
import type { Config } from '#server/config.ts';
import type { Sql } from '#server/database/database.ts';
import type { Handlers } from '#server/http/handlers.ts';
import type { PageEdit } from '#server/http/page-edit.ts';
import type { Translations } from '#server/localization/translations.ts';
import type { Log } from '#server/log.ts';
import type { Replica } from '#server/replica.ts';
import { UserError } from '#server/user-error.ts';
import type { Content } from './content.ts';
import { contentHandlers } from './content-routes.ts';
import { serveCrawlers } from './crawlers.ts';
import { ContentFolder, MEDIA } from './folder.ts';
import { GameDirectory } from './game-directory.ts';
import { Library } from './library.ts';
import { MatchDirectory } from './match-directory.ts';
import { Names } from './names.ts';
import { describeServedPage } from './page-head.ts';

export interface ContentParts {
  readonly config: Config;
  readonly siteFolder: string | null;
  readonly sql: Sql;
  readonly replica: Replica;
  readonly catalogue: Catalogue;
  readonly translations: Translations;
  readonly clock: Clock;
  readonly log: Log;
}

export async function openContent(
  app: FastifyInstance,
  { config, siteFolder, sql, replica, catalogue, translations, clock, log }: ContentParts,
): Promise<{ handlers: Handlers<typeof contentRoutes>; describePage: PageEdit }> {
  const folders = [new ContentFolder(builtInFolder(), clock, log)];

  if (config.contentFolder !== undefined) {
    const own = new ContentFolder(resolve(config.folder, config.contentFolder), clock, log);
    if (!(await stat(own.root).catch(() => null))?.isDirectory())
      throw new UserError(`contentFolder: ${own.root} is not a folder.`);

    await own.check();
    folders.unshift(own);
  }

  const [first = DEFAULT_LANGUAGE, ...others] = config.languages.flatMap((code) => findLanguage(code) ?? []);
  const [currency = 'EUR'] = Object.keys(config.house.rules.limits) as Currency[];
  const content: Content = {
    config,
    languages: [first, ...others],
    library: new Library(folders, first),
    matches: new MatchDirectory(replica, sql, clock),
    games: new GameDirectory(catalogue, currency),
    names: new Names(translations),
  };

  if (config.contentFolder !== undefined)
    for (const fault of await content.library.strayPosts()) log.warn(fault);

  if (siteFolder !== null) {
    serveCrawlers(app, content, clock);
    serveMedia(app, folders);
  }
  return { handlers: contentHandlers(content), describePage: describeServedPage(content) };
}

/** A checkout's own folder, so that an edit there shows without a build, or else the copy beside the command. */
function builtInFolder(): string {
  const near = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
  const checkout = near(import.meta.url.endsWith('.ts') ? '../../content' : '../content');

  return existsSync(join(checkout, DEFAULT_LANGUAGE.code)) ? checkout : near('content');
}

function serveMedia(app: FastifyInstance, folders: readonly ContentFolder[]): void {
  app.get<{ Params: { '*': string } }>(`/${MEDIA}/*`, async ({ params: { '*': name } }, reply) => {
    for (const root of folders.map((folder) => join(folder.root, MEDIA))) {
      const file = join(root, name);
      const isThere = file.startsWith(root + sep) && (await stat(file).catch(() => null))?.isFile();
      if (isThere) return reply.sendFile(file.slice(root.length), root);
    }
    return reply.callNotFound();
  });
}
