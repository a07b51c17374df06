import { readFile } from 'node:fs/promises';
import { z } from 'zod';
import { errorCode, errorMessage, UserError } from './user-error.ts';

const amount = z.coerce.string().regex(/^\d{1,11}(\.\d{1,2})?$/, 'expected an amount such as "10.00"');

const configSchema = z.strictObject({
  demo: z.boolean().default(true),
  limits: z
    .strictObject({
      minStake: amount.default('0.10'),
      maxStake: amount.default('10000.00'),
      maxPayout: amount.default('250000.00'),
    })
    .prefault({}),
  rounding: z.enum(['down', 'nearest']).default('down'),
  simulator: z.strictObject({ margin: z.number().min(0.01).max(0.3).default(0.05) }).prefault({}),
});

export type Config = z.output<typeof configSchema>;

export function parseConfig(settings: unknown, origin = 'The configuration'): Config {
  const parsed = configSchema.safeParse(settings);
  if (parsed.success) return parsed.data;

  const [issue] = parsed.error.issues;
  throw new UserError([origin, issue?.path.join('.'), `${issue?.message}.`].filter(Boolean).join(': '));
}

export async function readConfig(file: string): Promise<Config> {
  let settings: unknown;

  try {
    const bytes = await readFile(file);
    // Windows editors write a byte order mark, and PowerShell writes UTF-16.
    settings = JSON.parse(new TextDecoder(bytes[0] === 0xff ? 'utf-16le' : 'utf-8').decode(bytes));
  } catch (error) {
    const cause =
      errorCode(error) === 'ENOENT' ? 'there is no such file' : errorMessage(error).replace(/\s+/g, ' ');
    throw new UserError(`Cannot read the configuration ${file} as JSON: ${cause}.`);
  }

  return parseConfig(settings, file);
}
