import { z } from 'zod';
import { INTEGRATION_KEYS } from '#contract/casino-integrations.ts';
import { UserError } from '#server/user-error.ts';
import { type Environment, readSecret } from './environment.ts';
import { MIN_SECRET_LENGTH } from './settings.ts';

type Path = readonly string[];

interface Secret {
  readonly variable: string;
  /** The setting that it stands in for. */
  readonly path: Path;
  readonly leastLength: number;
  /** It is used, and production needs it, only where this other setting is there. */
  readonly goesWith?: Path;
}

const SECRETS: readonly Secret[] = [
  { variable: 'PITCHSIDE_SECRET', path: ['secret'], leastLength: MIN_SECRET_LENGTH },
  { variable: 'PITCHSIDE_METRICS_TOKEN', path: ['metrics', 'token'], leastLength: MIN_SECRET_LENGTH },
  {
    variable: 'PITCHSIDE_SMTP_PASSWORD',
    path: ['smtp', 'password'],
    leastLength: 1,
    goesWith: ['smtp', 'user'],
  },
  ...INTEGRATION_KEYS.map((key) => ({
    variable: `PITCHSIDE_PROVIDER_${key.toUpperCase()}_SECRET`,
    path: ['casino', 'providers', key, 'secret'],
    leastLength: 16,
    goesWith: ['casino', 'providers', key],
  })),
];

const section = z.record(z.string(), z.unknown());

/** The operator's settings, as yet unchecked, with the secrets of the environment laid over them. */
export function withSecrets(settings: unknown, environment: Environment): unknown {
  return secretsUsedBy(settings).reduce((filled, { variable, path }) => {
    const value = readSecret(variable, environment);
    return value === undefined ? filled : withValue(filled, path, value);
  }, settings);
}

/** Names all that production lacks at once, so that an operator need not find out one start at a time. */
export function checkFitForProduction(settings: unknown): void {
  if (valueAt(settings, ['production']) !== true) return;

  const faults = secretsUsedBy(settings).flatMap(({ variable, path, leastLength }) => {
    const value = valueAt(settings, path);
    if (typeof value === 'string' && value.length >= leastLength) return [];

    return [
      `${variable} or ${variable}_FILE${leastLength > 1 ? `, of ${leastLength} characters or more` : ''}`,
    ];
  });
  if (!/^\s*https:\/\//i.test(String(valueAt(settings, ['siteUrl']))))
    faults.push('siteUrl in the configuration, starting with https://');
  if (valueAt(settings, ['demo']) === true)
    faults.push('no "demo": true in the configuration (switch on what you want under standIns, by name)');

  if (faults.length > 0) throw new UserError(`Production mode needs: ${faults.join('; ')}.`);
}

/** What a log must never show. */
export function secretValues(config: unknown): string[] {
  return [...SECRETS.map(({ path }) => path), ['payments', 'callbackSecret']]
    .map((path) => valueAt(config, path))
    .filter((value) => typeof value === 'string');
}

/** A copy. What is not an object stays as it is, for the schema to refuse. */
export function withValue(settings: unknown, [key, ...rest]: Path, value: unknown): unknown {
  if (key === undefined) return value;

  const { data: known } = section.safeParse(settings === undefined ? {} : settings);
  return known ? { ...known, [key]: withValue(known[key], rest, value) } : settings;
}

function secretsUsedBy(settings: unknown): Secret[] {
  return SECRETS.filter(({ goesWith }) => !goesWith || valueAt(settings, goesWith) !== undefined);
}

function valueAt(settings: unknown, path: Path): unknown {
  return path.reduce((holder, key) => section.safeParse(holder).data?.[key], settings);
}
