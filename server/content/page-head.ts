import { headTags } from '#contract/head-tags.ts';
import { findLanguage, languageOfPath } from '#contract/languages.ts';
import { AREAS } from '#contract/page-routes.ts';
import { escapeHtml, type PageEdit } from '#server/http/page-edit.ts';
import { Outage } from '#server/outage.ts';
import type { Content } from './content.ts';
import { describePage, sitePath } from './metadata.ts';

/** Gives the served page its language, metadata and status, or sends an unknown language elsewhere. */
export function describeServedPage(content: Content): PageEdit {
  return async (page, typedPath, _headers, origin = '') => {
    const path = typedPath.toLowerCase() === '/index.html' ? '/' : typedPath;
    const location = redirectOf(content, path);
    if (location) return { ...page, status: 302, location };

    const metadata = await describePage(content, path).catch((error: unknown) => {
      if (!(error instanceof Outage)) throw error;
    });
    // A player still gets the site, which reconnects by itself, and a crawler comes back later.
    if (!metadata) return { ...page, status: 503 };

    const tags = headTags(metadata, origin).map(([name, attributes]) => {
      const written = Object.entries(attributes).map(([key, value]) => `${key}="${escapeHtml(value)}"`);
      return `<${name} ${written.join(' ')}>`;
    });
    const title = `<title>${escapeHtml(metadata.Title)}</title>`;
    const mark = `<meta name="pitchside-page" content="${escapeHtml(sitePath(content, path))}">`;

    return {
      html: page.html
        .replace(/(<html[^>]*? lang=")[^"]*/, (_, start) => start + metadata.Language)
        .replace(/<title>.*?<\/title>/s, () => [title, mark, ...tags].join('\n    ')),
      status: metadata.CanonicalPath === null ? 404 : page.status,
    };
  };
}

/** Only the page knows which language a visitor has chosen, so an address is left without one where none is near. */
function redirectOf(content: Content, path: string): string | undefined {
  const first = /[^/]+/.exec(path)?.[0].toLowerCase();
  const isFile = first?.includes('.');
  if (!first || isFile || first === '404' || AREAS.includes(first) || findLanguage(first, content.languages))
    return undefined;

  const [, code, area, ...rest] = sitePath(content, path).split('/');
  const isKnown = area === undefined || AREAS.includes(area.toLowerCase());
  const segments = [
    languageOfPath(path, content.languages) && code,
    ...(isKnown ? [area, ...rest] : ['404']),
  ];

  return `/${segments.filter(Boolean).join('/')}`;
}
