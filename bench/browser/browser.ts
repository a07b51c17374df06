import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Readable, Writable } from 'node:stream';
import { DevTools } from './devtools.ts';
import { type Screen, Tab } from './tab.ts';

export interface BrowserSetup {
  readonly bundleFolder: string;
  readonly chromium: string;
  readonly chromiumFlags: readonly string[];
  /** A program that starts Chromium in its turn, with its arguments. */
  readonly launcher?: readonly string[];
}

/** One tab in a new Chromium with an empty profile on disk, so that IndexedDB is the real one. */
export async function withTab<Result>(
  setup: BrowserSetup,
  screen: Screen,
  use: (tab: Tab) => Promise<Result>,
): Promise<Result> {
  const profile = await mkdtemp(join(tmpdir(), 'pitchside-bench-'));
  const [program = '', ...flags] = [
    ...(setup.launcher ?? []),
    setup.chromium,
    '--headless',
    '--remote-debugging-pipe',
    // Even when headless it would load its address bar's pop-ups, which takes a second or more of CPU.
    '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup',
    `--user-data-dir=${profile}`,
    ...setup.chromiumFlags,
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    'about:blank',
  ];
  const browser = spawn(program, flags, { stdio: ['ignore', 'ignore', 'ignore', 'pipe', 'pipe'] });
  const exited = once(browser, 'exit');

  try {
    const devTools = new DevTools(browser.stdio[3] as Writable, browser.stdio[4] as Readable);
    return await use(await Tab.open(devTools, screen));
  } finally {
    browser.kill();
    await exited;
    await rm(profile, { recursive: true, force: true, maxRetries: 10 });
  }
}
