import { MIN_AGE } from '#contract/account-rules.ts';
import { FEATURES, type Features, isPageOn } from '#contract/features.ts';
import { LANGUAGES, type Language } from '#contract/languages.ts';
import { OPERATOR_META, type OperatorSettings } from '#contract/operator.ts';
import { PATHS } from '#contract/paths.ts';
import { readMeta } from './meta.ts';

/** A build that was deployed without a configuration has the defaults. */
export const operator: OperatorSettings = {
  logoUrl: '/favicon.svg',
  showsName: true,
  languages: LANGUAGES.map(({ code }) => code),
  features: Object.fromEntries(FEATURES.map((name) => [name, true])) as Features,
  minimumAge: MIN_AGE,
  licenseText: {},
  chatUrl: null,
  ...(JSON.parse(readMeta(OPERATOR_META) || '{}') as Partial<OperatorSettings>),
};

export const { features } = operator;

/** The default comes first. */
export const offeredLanguages: readonly Language[] = operator.languages.flatMap((offered) =>
  LANGUAGES.filter(({ code }) => code === offered),
);

/** False for a page of a feature that is switched off. */
export function isOffered(path: string): boolean {
  return isPageOn(path, features);
}

export const CASINO_HOME = features.casino ? PATHS.casino : PATHS.liveCasino;
