import { findLanguage, type Language, withLanguage } from '#contract/languages.ts';
import { AREAS } from '#contract/page-routes.ts';
import type { PageMetadata } from '#contract/routes/content.ts';
import { type Content, siteValues } from './content.ts';
import { findSubject } from './find-subject.ts';
import type { Words } from './formats.ts';
import { fill } from './placeholders.ts';
import type { Subject } from './subject.ts';

const NOT_FOUND: Subject = { path: '/404', words: 'not-found', isUnlisted: true };

/** The address that the page gives itself for `path`, if the visitor has chosen no language. */
export function sitePath({ languages }: Content, path: string): string {
  return withLanguage(path, { areas: AREAS, fallback: languages[0], offered: languages });
}

export function inLanguage({ urlCode }: Language, path: string): string {
  return encodeURI(`/${urlCode}${path === '/' ? '' : path}`);
}

export function alternatesOf({ languages }: Content, path: string): PageMetadata['Alternates'] {
  return [
    ...languages.map((language) => ({ Language: language.tag, Path: inLanguage(language, path) })),
    { Language: 'x-default', Path: inLanguage(languages[0], path) },
  ];
}

export async function describePage(content: Content, typedPath: string): Promise<PageMetadata> {
  const [, code = '', ...rest] = sitePath(content, typedPath).split('/');
  const language = findLanguage(code) ?? content.languages[0];
  const found = await findSubject(content, language, `/${rest.join('/')}`);
  const subject = found ?? NOT_FOUND;

  const words = await wordsOf(content, language, subject);
  const values = { ...siteValues(content, language), ...subject.values };
  const { name: brand } = content.config.brand;
  const title = await fill(words?.title ?? '', values);

  return {
    Title: [title, brand].filter(Boolean).join(' · '),
    Description: await fill(words?.description ?? '', values),
    Keywords: await fill(words?.keywords ?? '', values),
    SiteName: brand,
    Language: language.tag,
    Origin: content.config.siteUrl ?? null,
    CanonicalPath: found ? inLanguage(language, found.path) : null,
    Alternates: found ? alternatesOf(content, found.path) : [],
    ImageUrl: (typeof subject.words === 'object' && subject.words.image) || null,
    Type: subject.isPost ? 'article' : 'website',
    IsIndexed: !subject.isUnlisted,
  };
}

async function wordsOf(
  { library }: Content,
  language: Language,
  subject: Subject,
): Promise<Words | undefined> {
  const { words, alias } = subject;
  if (typeof words === 'object') return words;

  const files = await library.metadata(language);
  return files.flatMap(({ routes }) => routes.get(`${words}/${alias}`) ?? routes.get(words) ?? [])[0];
}
