import { escapeHtml } from '#server/http/page-edit.ts';
import { UserError } from '#server/user-error.ts';

export const SITE_PLACEHOLDERS = ['brand', 'minimumAge', 'sportCount', 'gameCount'] as const;
export const ROUTE_PLACEHOLDERS = [...SITE_PLACEHOLDERS, 'name', 'sport', 'tournament'] as const;

/** A function is called only for a text that needs its value. */
export type Values = Partial<Record<string, string | (() => Promise<string>)>>;

const PLACEHOLDER = /\{\{\s*([^{}\s]+)\s*\}\}/g;

export function checkPlaceholders(text: string, known: readonly string[]): void {
  for (const [written, name = ''] of text.matchAll(PLACEHOLDER)) {
    if (!known.includes(name))
      throw new UserError(`${written} is not a placeholder. There are: ${known.join(', ')}`);
  }
}

export async function fill(text: string, values: Values, encode = (value: string) => value): Promise<string> {
  const needed = new Map<string, string>();
  for (const [, name = ''] of text.matchAll(PLACEHOLDER)) {
    const value = values[name] ?? '';
    needed.set(name, typeof value === 'string' ? value : await value());
  }
  return text.replace(PLACEHOLDER, (_, name: string) => encode(needed.get(name) ?? ''));
}

export function fillHtml(html: string, values: Values): Promise<string> {
  return fill(html, values, escapeHtml);
}
