// Finds Chromium for the browser tests and the benchmark. Run as a script, it installs one if it must.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright';

const NAMES = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  'chrome.exe',
];

const HELP = `Chromium was not found and could not be downloaded. Do one of these, then run the command again:
  Debian:    sudo apt-get install chromium
  Anywhere:  npx playwright install --with-deps chromium
  Or set CHROMIUM_PATH to the program of any Chrome or Chromium.`;

/** Keeps Chromium from calling home, which is slow where there is no network. */
export const QUIET_FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

function findChromium() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const candidates = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));

  return [...candidates, chromium.executablePath()].find(existsSync);
}

export function ensureChromium() {
  const setting = process.env.CHROMIUM_PATH;
  if (setting)
    return existsSync(setting) ? setting : fail(`CHROMIUM_PATH names ${setting}, which does not exist.`);

  if (!findChromium())
    spawnSync('npx playwright install --no-shell chromium', { shell: true, stdio: 'inherit' });
  return findChromium() ?? fail(HELP);
}

function fail(message) {
  console.error(message);
  process.exit(1);
}

if (import.meta.url === pathToFileURL(process.argv[1] ?? '').href) ensureChromium();
