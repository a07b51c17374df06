// Each reader takes a file's text, and throws a UserError that names the cause.

import { z } from 'zod';
import { UserError } from '#server/user-error.ts';
import { readFields } from './fields.ts';
import { toHtml, toSections } from './markdown.ts';
import { checkPlaceholders, ROUTE_PLACEHOLDERS, SITE_PLACEHOLDERS } from './placeholders.ts';

const line = z.string().overwrite((text) => text.replace(/\s*\n\s*/g, ' ').trim());
const required = line.min(1, 'it is empty');
const flag = z.stringbool({ error: 'expected true or false' }).default(false);
const sitePath = line.regex(/^\/(?![/\\])\S*$/, 'expected a path on the site, such as /live');
const picture = line.regex(/^(\/(?![/\\])|https:\/\/)/, 'expected a path such as /media/cover.jpg');
const list = z.preprocess((given) => (Array.isArray(given) ? given.join(', ') : given), line);

const words = z.strictObject({ title: required, description: line.default(''), keywords: list.default('') });
export type Words = z.output<typeof words>;

const frontMatter = words.extend({
  image: picture.optional(),
  date: z.iso.date('expected a date such as 2026-12-31').optional(),
  order: z.coerce.number('expected a number').default(Number.MAX_SAFE_INTEGER),
  template: flag,
  hidden: flag,
});
type FrontMatter = z.output<typeof frontMatter>;

export interface Article extends FrontMatter {
  readonly html: string;
}

export interface Topic extends FrontMatter {
  readonly items: readonly { readonly question: string; readonly answer: string }[];
}

function split(text: string): { fields: FrontMatter; body: string } {
  checkPlaceholders(text, SITE_PLACEHOLDERS);
  const [whole, opening = '', fields = ''] = /^(\s*---+[ \t]*\n)([\s\S]*?)^---+[ \t]*$/my.exec(text) ?? [];
  if (!whole) throw new UserError('it must start with its title and other fields, between two lines of ---');

  return {
    fields: readFields(fields, frontMatter, opening.split('\n').length),
    body: text.slice(whole.length),
  };
}

export function readArticle(text: string): Article {
  const { fields, body } = split(text);

  return { ...fields, html: toHtml(body) };
}

export function readPost(text: string): Article {
  const post = readArticle(text);
  if (!post.date && !post.hidden) throw new UserError('date: it is missing');

  return post;
}

export function readTopic(text: string): Topic {
  const { fields, body } = split(text);
  const items = toSections(body).map(({ heading, html }) => {
    if (heading === null)
      throw new UserError('there is text before the first question, which starts with ##');

    return { question: heading, answer: html };
  });

  return { ...fields, items };
}

const slides = z
  .array(
    z.strictObject({
      title: required,
      text: line.default(''),
      button: required,
      link: sitePath,
      image: picture,
    }),
  )
  .default([]);
export type Slides = z.output<typeof slides>;

export function readSlides(text: string): Slides {
  checkPlaceholders(text, SITE_PLACEHOLDERS);

  return readFields(text, slides);
}

function table<Value>(value: z.ZodType<Value>): z.ZodType<ReadonlyMap<string, Value>, unknown> {
  return z
    .record(z.string(), value)
    .default({})
    .transform((entries) => new Map(Object.entries(entries)));
}

const metadata = z
  .strictObject({ routes: table(words), sports: table(required), esports: table(required) })
  .prefault({ routes: {}, sports: {}, esports: {} });
export type MetadataFile = z.output<typeof metadata>;

export function readMetadata(text: string): MetadataFile {
  checkPlaceholders(text, ROUTE_PLACEHOLDERS);

  return readFields(text, metadata);
}
