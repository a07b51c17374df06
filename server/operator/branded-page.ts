import { createHash } from 'node:crypto';
import { OPERATOR_META, type OperatorSettings } from '#contract/operator.ts';
import type { Config } from '#server/config.ts';
import { escapeHtml, type PageEdit } from '#server/http/page-edit.ts';
import type { Brand } from './brand.ts';

/** Writes the brand and the switches into the site's page. */
export function brandPage(config: Config): PageEdit {
  const { brand } = config;
  const tags = {
    'application-name': brand.name,
    'theme-color': brand.palette.surface,
    [OPERATOR_META]: JSON.stringify(pageSettings(config)),
  };
  const mark = settingsMark(config);

  return (page) => {
    let html = withNameAndColors(page.html, brand).replace(
      /<meta name="version" content="[^"]*/,
      `$&${mark}`,
    );
    for (const [name, content] of Object.entries(tags))
      html = html.replace(new RegExp(`(?<=<meta name="${name}" content=")[^"]*`), () => escapeHtml(content));

    return { ...page, html: brand.images ? withIcons(html, brand.images) : html };
  };
}

/** For the house games' frame. */
export function brandFrame({ brand }: Config): PageEdit {
  return (page) => ({ ...page, html: withNameAndColors(page.html, brand) });
}

/** Goes after the build's hash, so that open tabs learn of a new brand or switch as they do of new code. */
export function settingsMark(config: Config): string {
  const shown = [pageSettings(config), config.brand.name, config.brand.colorRules, config.backend];

  return `-${createHash('sha256').update(JSON.stringify(shown)).digest('hex').slice(0, 8)}`;
}

function pageSettings({ brand, languages, features, jurisdiction, liveChat }: Config): OperatorSettings {
  const { minimumAge, licenseText } = jurisdiction;

  return {
    logoUrl: brand.images?.logo.url ?? '/favicon.svg',
    showsName: brand.showsName,
    languages,
    features,
    minimumAge,
    licenseText: typeof licenseText === 'string' ? { [languages[0] ?? '']: licenseText } : licenseText,
    chatUrl: liveChat?.scriptUrl ?? null,
  };
}

function withNameAndColors(html: string, { name, colorRules }: Brand): string {
  const titled = html.replace(/(?<=<title>)[^<]*/, () => escapeHtml(name));

  return colorRules ? titled.replace('</head>', `  <style>${colorRules}</style>\n  </head>`) : titled;
}

function withIcons(html: string, { favicon, appIcons }: NonNullable<Brand['images']>): string {
  // iOS takes no SVG for its home screen.
  const png = appIcons.find(({ side }) => side !== null);

  return html
    .replace(/<link rel="icon"[^>]*>/, `<link rel="icon" href="${favicon.url}" type="${favicon.type}">`)
    .replace(
      /<link rel="apple-touch-icon"[^>]*>/,
      png ? `<link rel="apple-touch-icon" href="${png.url}">` : '',
    );
}
