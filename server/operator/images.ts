import { createHash } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import { fail, type Outcome, succeed } from '#core/outcome.ts';
import { escapeHtml } from '#server/http/page-edit.ts';
import { errorCode, errorMessage } from '#server/user-error.ts';
import type { Palette } from './colors.ts';

const MAX_BYTES = 512 * 1024;

/** By how the file starts, whatever its name. */
const FORMATS = [
  { ending: 'png', type: 'image/png', start: /^\x89PNG.{8}IHDR.{8}/s },
  { ending: 'jpg', type: 'image/jpeg', start: /^\xff\xd8\xff/ },
  { ending: 'webp', type: 'image/webp', start: /^RIFF.{4}WEBP/s },
  { ending: 'ico', type: 'image/x-icon', start: /^\0\0.\0/s },
  { ending: 'svg', type: 'image/svg+xml', start: /<svg[\s>]/ },
];

export interface Image {
  /** It changes with the content, so it may be cached for good. */
  readonly url: string;
  readonly type: string;
  readonly bytes: Buffer;
  /** The side of a square PNG, in pixels. */
  readonly side: number | null;
}

export function readImage(file: string): Outcome<Image, string> {
  try {
    if (statSync(file).size > MAX_BYTES) return fail(`${file} is larger than ${MAX_BYTES / 1024} kB`);

    const bytes = readFileSync(file);
    const text = bytes.toString('latin1');
    const format = FORMATS.find(({ start }) => start.test(text));
    if (!format) return fail(`${file} is not an SVG, PNG, WebP, JPEG or ICO image`);
    if (format.ending === 'svg' && !text.includes('http://www.w3.org/2000/svg'))
      return fail(`${file} lacks xmlns="http://www.w3.org/2000/svg", without which browsers do not show it`);

    const isSquarePng = format.ending === 'png' && bytes.readUInt32BE(16) === bytes.readUInt32BE(20);
    const side = isSquarePng ? bytes.readUInt32BE(16) : null;
    return succeed({ url: urlOf(bytes, format.ending), type: format.type, bytes, side });
  } catch (error) {
    return fail(
      errorCode(error) === 'ENOENT'
        ? `there is no file ${file}`
        : `cannot read ${file}: ${errorMessage(error)}`,
    );
  }
}

/** The name's first letter on the accent, for a brand that has no logo yet. */
export function monogram(name: string, { accent, onAccent }: Palette): Image {
  const [first] = new Intl.Segmenter().segment(name);
  const font = 'text-anchor="middle" font-family="sans-serif" font-size="20" font-weight="700"';
  const initial = escapeHtml(first?.segment.toUpperCase() ?? '');
  const letter = `<text x="16" y="23" ${font} fill="${onAccent}">${initial}</text>`;
  const tile = `<rect width="32" height="32" rx="8" fill="${accent}"/>`;
  const bytes = Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">${tile}${letter}</svg>`,
  );

  return { url: urlOf(bytes, 'svg'), type: 'image/svg+xml', bytes, side: null };
}

function urlOf(bytes: Buffer, ending: string): string {
  return `/assets/brand-${createHash('sha256').update(bytes).digest('hex').slice(0, 12)}.${ending}`;
}
