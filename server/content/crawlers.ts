import type { FastifyInstance } from 'fastify';
import { CASINO_CATEGORIES } from '#contract/casino.ts';
import { CASINO_PATHS, casinoShelf, liveShelf, shelfPath } from '#contract/casino-shelves.ts';
import { gamePath } from '#contract/game-paths.ts';
import { PAGE_ROUTES } from '#contract/page-routes.ts';
import { PATHS, sportPath } from '#contract/paths.ts';
import { SPORT_ALIASES, sportType } from '#contract/sports.ts';
import type { Clock } from '#server/clock.ts';
import { escapeHtml, originOf } from '#server/http/page-edit.ts';
import { keptFor } from '#server/kept-for.ts';
import type { Content } from './content.ts';
import { findSubject } from './find-subject.ts';
import { inLanguage } from './metadata.ts';

/** The most that one sitemap may hold. */
const MAX_ADDRESSES = 50_000;
const SITEMAP_LIFETIME_S = 600;
const LIST_LIFETIME_MS = 60_000;

export function serveCrawlers(app: FastifyInstance, content: Content, clock: Pick<Clock, 'now'>): void {
  // Anybody may ask, and the list costs a look-up for each page.
  const escapedPaths = keptFor(LIST_LIFETIME_MS, clock, async () =>
    (await listedPaths(content))
      .flatMap((path) => content.languages.map((language) => escapeHtml(inLanguage(language, path))))
      .slice(0, MAX_ADDRESSES),
  );

  app.get('/robots.txt', (request, reply) => {
    // Private pages stay open, or their noindex would never be read. So does the API, which pages are drawn from.
    const lines = ['User-agent: *', 'Disallow: /hub', 'Disallow: /games/', ''];
    const sitemap = `Sitemap: ${content.config.siteUrl ?? originOf(request)}/sitemap.xml`;

    return reply.type('text/plain; charset=utf-8').send([...lines, sitemap, ''].join('\n'));
  });

  app.get('/sitemap.xml', async (request, reply) => {
    const origin = escapeHtml(content.config.siteUrl ?? originOf(request));
    const lines = [
      '<?xml version="1.0" encoding="UTF-8"?>',
      '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">',
      ...(await escapedPaths()).map((path) => `<url><loc>${origin}${path}</loc></url>`),
      '</urlset>',
    ];

    return reply
      .type('application/xml; charset=utf-8')
      .header('cache-control', `private, max-age=${SITEMAP_LIFETIME_S}`)
      .send(lines.join('\n'));
  });
}

/** What lasts: a match is gone before a crawler comes back. */
async function listedPaths(content: Content): Promise<string[]> {
  const { library, languages, matches } = content;
  const [language] = languages;
  const { games } = await content.games.all();

  const candidates = [
    ...Object.values(PAGE_ROUTES).flatMap((paths) => paths.map((path) => path.replace(/\/[:*][^/]*\?/g, ''))),
    ...(await library.topics(language)).map(({ name }) => `${PATHS.faq}/${name}`),
    ...(await library.categories(language)).map(({ name }) => `${PATHS.blog}/${name}`),
    ...(await library.posts(language)).map(({ category, name }) => `${PATHS.blog}/${category}/${name}`),
    ...SPORT_ALIASES.map((alias) => sportPath(sportType(alias))),
    ...[PATHS.casino, PATHS.liveCasino, PATHS.mysteryJackpots, CASINO_PATHS.providers],
    ...(['all', 'top-games', 'popular', ...CASINO_CATEGORIES] as const).map(casinoShelf).map(shelfPath),
    ...games.flatMap(({ isLive, categories }) => (isLive ? categories.map(liveShelf).map(shelfPath) : [])),
  ];

  const paths: string[] = [];
  for (const path of new Set(candidates)) {
    const subject = !path.includes(':') && (await findSubject(content, language, path));
    if (subject && !subject.isUnlisted) paths.push(subject.path);
  }

  const tournaments = matches
    .onFeed()
    .map(({ SportType, Category, Tournament }) => sportPath(SportType, Category.Alias, Tournament.Alias));
  return [...new Set([...paths, ...tournaments, ...games.map(gamePath)])];
}
