import { Marked, type Token } from 'marked';
import xss from 'xss';
import { CONTENT_TAGS } from '#contract/content-html.ts';

const markdown = new Marked({
  walkTokens(token) {
    // The page's own heading is its only first-level one.
    if (token.type === 'heading' && token.depth === 1) token.depth = 2;
  },
});

export function toHtml(text: string): string {
  return xss(markdown.parse(text, { async: false }), {
    whiteList: CONTENT_TAGS,
    stripIgnoreTag: true,
    stripIgnoreTagBody: ['script', 'style', 'iframe', 'object', 'svg'],
  });
}

export interface Section {
  /** Null for what comes before the first heading. */
  readonly heading: string | null;
  readonly html: string;
}

/** Cuts a text at the headings of its first heading's level. */
export function toSections(text: string): Section[] {
  const sections: { heading: string | null; source: string }[] = [];
  let depth: number | undefined;

  for (const token of markdown.lexer(text)) {
    const last = sections.at(-1);
    if (token.type === 'heading' && token.depth <= (depth ?? token.depth)) {
      depth ??= token.depth;
      sections.push({ heading: plainText(token), source: '' });
    } else if (last) last.source += token.raw;
    else if (token.type !== 'space') sections.push({ heading: null, source: token.raw });
  }
  return sections.map(({ heading, source }) => ({ heading, html: toHtml(source) }));
}

function plainText(token: Token): string {
  if ('tokens' in token && token.tokens) return token.tokens.map(plainText).join('');

  return 'text' in token ? token.text : '';
}
