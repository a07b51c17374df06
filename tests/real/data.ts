import { existsSync } from 'node:fs';
import { resolve } from 'node:path';

/** Third-party data that the project may read but not ship; see docs/testing.md. */
export function realData(path: string): string {
  const folder = process.env.PITCHSIDE_REAL_DATA;
  if (!folder)
    throw new Error("Set PITCHSIDE_REAL_DATA to the data's folder; docs/testing.md says what it holds.");

  const file = resolve(folder, path);
  if (!existsSync(file)) throw new Error(`${file} is missing. Set PITCHSIDE_REAL_DATA to the data's folder.`);

  return file;
}
