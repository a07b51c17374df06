import { DEFAULT_LANGUAGE } from '#contract/languages.ts';
import frame from '#public/games/locales/en-US/frame.json';
import { languageTag, launch } from './launch.ts';

type WithoutForm<Name> = Name extends `${infer Stem}_${Intl.LDMLPluralRule}` ? Stem : Name;

type Key<Tree> = {
  [Name in keyof Tree & string]: Tree[Name] extends string ? WithoutForm<Name> : `${Name}.${Key<Tree[Name]>}`;
}[keyof Tree & string];

type Translate<Tree> = (key: Key<Tree>, values?: Readonly<Record<string, string | number>>) => string;

const plurals = new Intl.PluralRules(languageTag);
const files = new Map<string, Map<string, string>>();

/** The texts of public/games/locales/LANGUAGE/FILE.json. English is built in, and fills any gap. */
export function defineTexts<Tree extends object>(file: string, english: Tree): Translate<Tree> {
  const texts = new Map(flatten(english));
  files.set(file, texts);

  return (key, values = {}) => {
    const form = plurals.select(Number(values.count));
    const text = texts.get(key) ?? texts.get(`${key}_${form}`) ?? texts.get(`${key}_other`) ?? key;

    return text.replace(/\{\{(\w+)\}\}/g, (_, name: string) => String(values[name] ?? ''));
  };
}

/** Fetches the launch's language for every file defined so far. */
export async function loadTranslations(): Promise<void> {
  document.documentElement.lang = languageTag;
  if (launch.language === DEFAULT_LANGUAGE.code) return;

  await Promise.allSettled(
    [...files].map(async ([file, texts]) => {
      const response = await fetch(`locales/${launch.language}/${file}.json`);
      for (const [key, text] of flatten(await response.json())) texts.set(key, text);
    }),
  );
}

function flatten(tree: object, prefix = ''): [string, string][] {
  return Object.entries(tree).flatMap(([name, branch]): [string, string][] =>
    typeof branch === 'string' ? [[prefix + name, branch]] : flatten(branch, `${prefix}${name}.`),
  );
}

export const t = defineTexts('frame', frame);

export function refusalText(name: string): string {
  return t(`refusal.${name in frame.refusal ? (name as keyof typeof frame.refusal) : 'unknown'}`);
}
