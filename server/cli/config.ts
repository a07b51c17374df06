import { parseArgs } from 'node:util';
import { configJsonSchema, readConfig } from '#server/config.ts';
import { UserError } from '#server/user-error.ts';

export const CONFIG_USAGE = `Usage: pitchside config FILE      Checks a configuration, and lists every fault
       pitchside config --schema  Prints its JSON Schema, for an editor`;

export async function config(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({
    args,
    options: { schema: { type: 'boolean' } },
    allowPositionals: true,
  });
  const [file] = positionals;
  if (positionals.length !== (values.schema ? 0 : 1))
    throw new UserError('config takes one file, or --schema.');

  if (file === undefined) console.log(JSON.stringify(configJsonSchema(), null, 2));
  else console.log(`${file} is a valid configuration for ${(await readConfig(file)).brand.name}.`);
  return 0;
}
