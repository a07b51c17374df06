// How a language's texts get to the page soon, small and once.

import { createHash } from 'node:crypto';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { backendMetaName } from '#contract/backend-address.ts';
import { DEFAULT_LANGUAGE, languageOfPath } from '#contract/languages.ts';
import {
  FIRST_AREAS,
  TRANSLATIONS_PATH,
  translationsAddress,
  WHOLE_TEXTS_META,
} from '#contract/translations.ts';
import { acceptsGzip } from '#server/http/accepts-gzip.ts';
import { escapeHtml, type PageEdit } from '#server/http/page-edit.ts';
import { chooseLanguage, type LanguageSettings, offeredLanguages } from './choose-language.ts';

const API_SETTING = new RegExp(`<meta name="${backendMetaName('api')}" content="([^"]*)"`);
/** More than the page's areas in all languages. */
const MAX_COMPRESSED_ANSWERS = 300;

/** The first texts then load beside the page's script, and not after it. */
export function preloadTexts(settings: LanguageSettings): PageEdit {
  const offered = offeredLanguages(settings);

  return (page, path, headers) => {
    const { code } = languageOfPath(path, offered) ?? chooseLanguage(settings, [], headers);
    const api = API_SETTING.exec(page.html)?.[1]?.trim() ?? '';
    const address = api.replace(/(\/api)?\/*$/i, '') + escapeHtml(translationsAddress(code, FIRST_AREAS));
    const tags = [
      api ? '' : `<meta name="${WHOLE_TEXTS_META}">`,
      code === DEFAULT_LANGUAGE.code ? '' : `<link rel="preload" as="fetch" crossorigin href="${address}">`,
    ];

    return { ...page, html: page.html.replace('</head>', () => `${tags.join('')}</head>`) };
  };
}

/** Tags and compresses the answers of the translations' route, which must be added afterwards. */
export function cacheTexts(app: FastifyInstance): void {
  const compressed = new Map<string, Promise<Buffer>>();

  async function onSend({ headers }: FastifyRequest, reply: FastifyReply, body: unknown): Promise<unknown> {
    if (reply.statusCode !== 200 || typeof body !== 'string') return body;

    const tag = `"${createHash('sha256').update(body).digest('base64url').slice(0, 22)}"`;
    const vary = [reply.getHeader('vary') ?? [], 'accept-encoding'].flat().join(', ');
    reply.headers({ etag: `W/${tag}`, 'cache-control': 'no-cache', vary });

    if (headers['if-none-match']?.includes(tag)) {
      reply.code(304);
      return null;
    }
    if (!acceptsGzip(headers)) return body;

    if (compressed.size >= MAX_COMPRESSED_ANSWERS) compressed.clear();
    if (!compressed.has(tag)) compressed.set(tag, promisify(gzip)(body));
    reply.header('content-encoding', 'gzip');

    return compressed.get(tag);
  }

  app.addHook('onRoute', (route) => {
    // Ahead of the hook by which a HEAD drops its body.
    if (route.url === TRANSLATIONS_PATH) route.onSend = [onSend, route.onSend ?? []].flat();
  });
}
