import { readFile } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { z } from 'zod';
import { accountSettings } from './account/settings.ts';
import { agentSettings } from './agents/settings.ts';
import { bonusSettings } from './bonuses/settings.ts';
import { paymentSettings } from './cashier/settings.ts';
import { casinoSettings } from './casino/settings.ts';
import { clusterSettings } from './cluster/settings.ts';
import { deskSettings } from './desk/settings.ts';
import { type House, houseSettings, resolveHouse } from './house.ts';
import { backendSchema } from './http/backend-settings.ts';
import { originSchema } from './http/origin.ts';
import { loyaltySettings } from './loyalty/settings.ts';
import { smtpSchema } from './mail/mailer.ts';
import { type Brand, resolveBrand } from './operator/brand.ts';
import { readSettings } from './operator/faults.ts';
import { operatorSettings } from './operator/settings.ts';
import type { Environment } from './production/environment.ts';
import { type ModeSettings, withModeDefaults } from './production/mode.ts';
import { checkFitForProduction, withSecrets, withValue } from './production/secrets.ts';
import { productionSettings } from './production/settings.ts';
import { tableSettings } from './studio/tables/settings.ts';
import { errorCode, errorMessage, FaultList, UserError } from './user-error.ts';

const durationMs = z.int().min(0).max(3_600_000);

const configSchema = z.strictObject({
  $schema: z.string().optional(),
  demo: z.boolean().optional(),
  ...productionSettings,
  ...operatorSettings,
  backend: backendSchema,
  allowedOrigins: z.array(originSchema).default([]),
  hub: z.strictObject({ compressUpTo: z.int().min(0).optional() }).prefault({}),
  trustedProxies: z
    .array(
      z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()], { error: 'expected an IP address or range' }),
    )
    .default([]),
  contentFolder: z.string().trim().min(1).optional(),
  siteUrl: originSchema.optional(),
  smtp: smtpSchema.optional(),
  accounts: accountSettings,
  agents: agentSettings,
  ...houseSettings.shape,
  trader: z
    .strictObject({ answerMs: durationMs.default(2000), offerMs: durationMs.default(30_000) })
    .prefault({}),
  cluster: clusterSettings,
  desk: deskSettings,
  payments: paymentSettings,
  bonuses: bonusSettings,
  loyalty: loyaltySettings,
  casino: casinoSettings,
  tables: tableSettings,
  simulator: z.strictObject({ margin: z.number().min(0.01).max(0.3).default(0.05) }).prefault({}),
});

/** What an operator writes. */
export type Settings = z.input<typeof configSchema>;

export type Config = Omit<
  z.output<typeof configSchema>,
  keyof typeof houseSettings.shape | keyof ModeSettings | 'brand'
> &
  ModeSettings & {
    readonly brand: Brand;
    readonly house: House;
    /** The configuration file's folder, where its relative paths start: `resolve(config.folder, path)`. */
    readonly folder: string;
  };

export function configJsonSchema(): object {
  return z.toJSONSchema(configSchema, { io: 'input', target: 'draft-7', unrepresentable: 'any' });
}

/** Throws with every fault at once. */
export function parseConfig(settings: unknown, origin = 'The configuration', folder = resolve()): Config {
  checkFitForProduction(settings);

  const read = readSettings(configSchema, settings);
  const { rules, risk, ...others } = read.value;
  const house = resolveHouse({ rules, risk }, others.currencies);
  const brand = resolveBrand(others.brand, folder);

  const faults = [...read.faults, ...(house.ok ? [] : house.reason), ...(brand.ok ? [] : brand.reason)];
  if (others.smtp && !others.siteUrl)
    faults.push('smtp needs siteUrl, the address that mailed links lead to.');
  if (faults.length > 0 || !house.ok || !brand.ok) throw new FaultList(origin, faults);

  return { ...others, ...withModeDefaults(others), house: house.value, brand: brand.value, folder };
}

interface Overrides {
  readonly environment?: Environment;
  /** In place of what the file says. */
  readonly isProduction?: boolean | undefined;
}

/** Without a file, the defaults. */
export async function readConfig(file: string | undefined, overrides: Overrides = {}): Promise<Config> {
  const { environment = process.env, isProduction } = overrides;
  const written = file === undefined ? {} : await readJson(file);
  const settings = withSecrets(
    isProduction === undefined ? written : withValue(written, ['production'], isProduction),
    environment,
  );

  return file === undefined ? parseConfig(settings) : parseConfig(settings, file, dirname(resolve(file)));
}

async function readJson(file: string): Promise<unknown> {
  try {
    const bytes = await readFile(file);
    // Windows editors write a byte order mark, and PowerShell writes UTF-16.
    return JSON.parse(new TextDecoder(bytes[0] === 0xff ? 'utf-16le' : 'utf-8').decode(bytes));
  } catch (error) {
    const cause =
      errorCode(error) === 'ENOENT' ? 'there is no such file' : errorMessage(error).replace(/\s+/g, ' ');
    throw new UserError(`Cannot read the configuration ${file} as JSON: ${cause}.`);
  }
}
