import { createHash } from 'node:crypto';
import { escapeHtml } from './page-edit.ts';

/** Markup, as opposed to text. */
export interface Html {
  readonly markup: string;
}

type Part = string | Html | readonly Html[];

function markupOf(part: Part): string {
  if (typeof part === 'string') return escapeHtml(part);

  return 'markup' in part ? part.markup : part.map(markupOf).join('');
}

/** Escapes every string that is put into it. */
export function html(literals: TemplateStringsArray, ...parts: Part[]): Html {
  return { markup: String.raw({ raw: literals }, ...parts.map(markupOf)) };
}

/** The content security policy of a page that has one inline style and no script. */
export function scriptlessPolicy(style: string): string {
  return [
    "default-src 'none'",
    `style-src 'sha256-${createHash('sha256').update(style).digest('base64')}'`,
    "img-src 'self'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join('; ');
}
