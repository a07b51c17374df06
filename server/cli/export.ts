import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { readConfig } from '#server/config.ts';
import { exportSite } from '#server/operator/export-site.ts';
import { UserError } from '#server/user-error.ts';

export const EXPORT_USAGE = `Usage: pitchside export DIR [--config FILE]

Writes the site, with the configuration's brand, switches and backend addresses, to a new or empty folder.`;

export async function exportCommand(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({
    args,
    options: { config: { type: 'string' } },
    allowPositionals: true,
  });
  const [folder] = positionals;
  if (!folder || positionals.length > 1)
    throw new UserError('export takes one folder. Use: pitchside export DIR [--config FILE]');

  // Static files hold none of production's secrets, so they need none.
  const config = await readConfig(values.config, { isProduction: false });
  await exportSite(config, fileURLToPath(new URL('site', import.meta.url)), folder);
  console.log(`Wrote the site of ${config.brand.name} to ${folder}.`);
  return 0;
}
