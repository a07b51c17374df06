import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Spare databases stay open until their process is ended, so only the run as a whole can remove their files. */
export async function setup(): Promise<() => Promise<void>> {
  const folder = await mkdtemp(join(tmpdir(), 'pitchside-spares-'));
  process.env.SPARE_DATABASE_FOLDER = folder;

  return () => rm(folder, { recursive: true, force: true, maxRetries: 5 });
}
