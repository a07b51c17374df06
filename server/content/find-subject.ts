import { parse } from 'regexparam';
import { readDeskPath } from '#contract/desk-paths.ts';
import { isPageOn } from '#contract/features.ts';
import type { Language } from '#contract/languages.ts';
import { modalNamed } from '#contract/modals.ts';
import { informationPageAt, PAGE_NAMES, PAGE_ROUTES, type PageName } from '#contract/page-routes.ts';
import { isInCasino, PATHS } from '#contract/paths.ts';
import { readSharePath } from '#contract/share-path.ts';
import { findCasinoSubject } from './casino-subjects.ts';
import type { Content } from './content.ts';
import type { Words } from './formats.ts';
import { SPORT_FINDERS } from './sport-subjects.ts';
import type { Finder, Subject, Visit } from './subject.ts';

const open =
  (words: string, path: string): Finder =>
  () => ({ path, words });

/** For one player's eyes, or of no use to anybody who searches. */
const unlisted =
  (words: string, path?: string): Finder =>
  (visit) => ({ path: path ?? visit.path, words, isUnlisted: true });

const only =
  (exists: (visit: Visit) => unknown, finder: Finder): Finder =>
  (visit) =>
    exists(visit) ? finder(visit) : undefined;

const modal = only(
  ({ given, content }) => modalNamed(given.modal ?? 'account', content.config.features),
  unlisted('account', PATHS.account),
);

const informationPage: Finder = async ({ content, language, path }) => {
  const name = informationPageAt(path);
  const page = name && (await content.library.page(language, name));

  return page ? { path: `/${name}`, words: page } : undefined;
};

const FINDERS: Record<PageName, Finder> = {
  ...SPORT_FINDERS,
  home: open('home', PATHS.home),
  featured: open('featured', PATHS.featured),
  results: open('results', PATHS.results),
  schedule: open('schedule', PATHS.schedule),
  promotions: open('promotions', PATHS.promotions),
  'house-rules': open('house-rules', PATHS.houseRules),
  login: open('login', PATHS.login),
  register: open('register', PATHS.register),

  'multi-view': unlisted('multi-view', PATHS.multiView),
  favorites: unlisted('favorites', PATHS.favorites),
  search: unlisted('search', PATHS.search),
  'lost-password': unlisted('lost-password', PATHS.lostPassword),
  'set-password': unlisted('set-password', PATHS.setPassword),
  'agent-users': unlisted('agent-users', PATHS.agentUsers),
  'agent-reports': unlisted('agent-reports', PATHS.agentReports),
  outbox: unlisted('outbox', PATHS.outbox),
  account: unlisted('account', PATHS.account),
  deposit: unlisted('deposit', PATHS.deposit),
  user: modal,
  modal,
  'shared-slip': only(
    ({ given: { tab = '', legs = '' } }) => readSharePath(tab, legs),
    unlisted('shared-slip'),
  ),
  desk: only(({ given }) => readDeskPath(given.section, given.id), unlisted('desk', PATHS.desk)),

  information: informationPage,
  'payment-methods': informationPage,
  'bonus-terms': informationPage,

  async faq(visit) {
    const { content, language, given } = visit;
    if (given.topic === undefined) return { path: PATHS.faq, words: 'faq' };

    const topic = (await content.library.topics(language)).find(({ name }) => name === given.topic);
    return topic && { path: `${PATHS.faq}/${topic.name}`, words: await within(visit, 'faq', topic) };
  },

  async blog(visit) {
    const { content, language, given } = visit;
    if (given.category === undefined) return { path: PATHS.blog, words: 'blog' };

    const path = `${PATHS.blog}/${given.category}`;
    if (given.post === undefined) {
      const category = (await content.library.categories(language)).find(
        ({ name }) => name === given.category,
      );
      return category && { path, words: await within(visit, 'blog', category) };
    }

    const post = (await content.library.posts(language)).find(
      ({ category, name }) => category === given.category && name === given.post,
    );
    return post && { path: `${path}/${post.name}`, words: post, isPost: true };
  },
};

/** A title such as "Casino" needs its section's, to differ from the casino's own. */
async function within({ content, language }: Visit, section: string, words: Words): Promise<Words> {
  const files = await content.library.metadata(language);
  const [outer] = files.flatMap(({ routes }) => routes.get(section) ?? []);

  return outer ? { ...words, title: `${words.title} – ${outer.title}` } : words;
}

// The library that the page's router matches with.
const PATTERNS = PAGE_NAMES.flatMap((name) => PAGE_ROUTES[name].map((path) => ({ name, ...parse(path) })));

/** `typed` is an address after its language, as a browser sends it. */
export async function findSubject(
  content: Content,
  language: Language,
  typed: string,
): Promise<Subject | undefined> {
  const path = decoded(typed) || PATHS.home;
  const { features } = content.config;
  const subject = isPageOn(path, features) ? await route({ content, language, path, given: {} }) : undefined;

  // An esport is also found under /sport.
  return subject && isPageOn(subject.path, features) ? subject : undefined;
}

function route(visit: Visit): ReturnType<Finder> {
  const { path } = visit;
  if (isInCasino(path)) return findCasinoSubject(visit);

  for (const { name, pattern, keys } of PATTERNS) {
    const [isFit, ...values] = pattern.exec(path) ?? [];
    if (isFit === undefined) continue;

    const given = Object.fromEntries(keys.map((key, place) => [key, values[place]?.toLowerCase()]));
    return FINDERS[name]({ ...visit, given });
  }
  return undefined;
}

function decoded(path: string): string {
  try {
    return decodeURI(path);
  } catch {
    return path;
  }
}
