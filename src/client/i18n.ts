import i18next from 'i18next';
import { DEFAULT_LANGUAGE } from '#contract/languages.ts';
import { FIRST_AREAS } from '#contract/translations.ts';
import names from '#public/locales/en-US/names.json';
import shell from '#public/locales/en-US/shell.json';
import { brandName } from './brand.ts';
import { areTextsWhole, fetchTexts } from './fetch-texts.ts';
import { pageLanguage } from './language.ts';
import { operator } from './operator.ts';

/** The texts that come with a lazy part of the page. Each file has top-level keys of its own. */
const AREAS = {
  account: () => import('#public/locales/en-US/account.json'),
  agents: () => import('#public/locales/en-US/agents.json'),
  form: () => import('#public/locales/en-US/form.json'),
  betting: () => import('#public/locales/en-US/betting.json'),
  bonuses: () => import('#public/locales/en-US/bonuses.json'),
  loyalty: () => import('#public/locales/en-US/loyalty.json'),
  cashier: () => import('#public/locales/en-US/cashier.json'),
  casino: () => import('#public/locales/en-US/casino.json'),
  content: () => import('#public/locales/en-US/content.json'),
  history: () => import('#public/locales/en-US/history.json'),
  desk: () => import('#public/locales/en-US/desk.json'),
  diagnostics: () => import('#public/locales/en-US/diagnostics.json'),
  match: () => import('#public/locales/en-US/match.json'),
  sport: () => import('#public/locales/en-US/sport.json'),
  server: () => import('#public/locales/en-US/server.json'),
  results: () => import('#public/locales/en-US/results.json'),
};

export type TextArea = keyof typeof AREAS;

/** Their parts show what the server says, which needs translating in any other language. */
const AREAS_WITH_REFUSALS: readonly TextArea[] = ['form', 'betting', 'casino'];

type AreaTexts = Awaited<ReturnType<(typeof AREAS)[TextArea]>>['default'];
type AllOf<Union> = (Union extends unknown ? (each: Union) => void : never) extends (all: infer All) => void
  ? All
  : never;

declare module 'i18next' {
  interface CustomTypeOptions {
    resources: { translation: typeof shell & typeof names & AllOf<AreaTexts> };
  }
}

/** The API takes the code, and `Intl` the tag. */
export const { code: language, tag: languageTag } = pageLanguage;
export const isTranslated: boolean = language !== DEFAULT_LANGUAGE.code;

void i18next.init({
  lng: languageTag,
  fallbackLng: DEFAULT_LANGUAGE.code,
  resources: { [DEFAULT_LANGUAGE.code]: { translation: { ...shell, ...names } } },
  initAsync: false,
  // React escapes what it shows.
  interpolation: {
    escapeValue: false,
    defaultVariables: { brand: brandName, minimumAge: operator.minimumAge },
  },
});

export const { t } = i18next;

/** A screen of prices asks for a thousand names, and i18next's own look-up was a quarter of its rendering. */
const texts = new Map<string, string>();
addTexts({ ...shell, ...names });

// Modules read texts as they load, so they all wait for this.
if (isTranslated) addTranslation(await fetchTexts(language, FIRST_AREAS));

const loadedAreas = new Map<TextArea, Promise<void>>();

export async function loadTexts(area: TextArea): Promise<void> {
  const loading = loadedAreas.get(area) ?? loadArea(area);
  loadedAreas.set(area, loading);

  await loading.catch((error: unknown) => {
    loadedAreas.delete(area);
    throw error;
  });
}

async function loadArea(area: TextArea): Promise<void> {
  // The server's sentences are recognised by their English.
  const needsEnglish = (): boolean => !isTranslated || area === 'server' || !areTextsWhole();
  const [translation] = await Promise.all([
    isTranslated ? fetchTexts(language, [area]) : {},
    needsEnglish() && AREAS[area](),
    isTranslated && AREAS_WITH_REFUSALS.includes(area) && loadTexts('server'),
  ]);

  if (needsEnglish()) {
    const { default: english } = await AREAS[area]();
    i18next.addResourceBundle(DEFAULT_LANGUAGE.code, 'translation', english);
    addTexts(english);
  }
  addTranslation(translation);
}

function addTranslation(tree: object): void {
  i18next.addResourceBundle(languageTag, 'translation', tree);
  addTexts(tree);
}

/** For a key that the feed supplies, which may be newer than the translations. */
export function translateOr(key: string, fallback: string, values: Record<string, string> = {}): string {
  const text = texts.get(key);
  if (text === undefined) return fallback;

  return text.replace(/\{\{(\w+)\}\}/g, (_, name: string) => values[name] ?? '');
}

function addTexts(tree: object, prefix = ''): void {
  for (const [name, branch] of Object.entries(tree)) {
    if (typeof branch === 'string') texts.set(prefix + name, branch);
    else addTexts(branch, `${prefix}${name}.`);
  }
}
