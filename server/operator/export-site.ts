import { existsSync } from 'node:fs';
import { cp, mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import type { Config } from '#server/config.ts';
import { withBackend } from '#server/http/backend-settings.ts';
import { errorMessage, UserError } from '#server/user-error.ts';
import { brandedFiles } from './branded-files.ts';
import { brandFrame, brandPage } from './branded-page.ts';

/** Copies the site built in `from` to `to`, as the server would serve it. */
export async function exportSite(config: Config, from: string, to: string): Promise<void> {
  const present = await mkdir(to, { recursive: true })
    .then(() => readdir(to))
    .catch((error: unknown) => {
      throw new UserError(`Cannot write to ${to}: ${errorMessage(error)}.`);
    });
  if (present.length > 0) throw new UserError(`${to} is not empty. Name a new folder.`);

  await cp(from, to, { recursive: true });
  for (const { path, read } of brandedFiles(config, from)) await writeFile(join(to, path), await read());

  const media = config.contentFolder && resolve(config.folder, config.contentFolder, 'media');
  if (media && existsSync(media)) await cp(media, join(to, 'media'), { recursive: true });

  const pages = { 'index.html': brandPage(config), 'games/index.html': brandFrame(config) };
  for (const [name, edit] of Object.entries(pages)) {
    const html = withBackend(await readFile(join(from, name), 'utf8'), config.backend);
    await writeFile(join(to, name), (await edit({ html, status: 200 }, '/')).html);
  }
}
