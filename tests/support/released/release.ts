import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { RouteKey } from '#contract/routes/index.ts';
import type { Settings } from '#server/config.ts';
import type { BrowserData } from './browser-data.ts';

export const RELEASED = 'tests/released';

/** What its release said of the stored data. Later releases must say at least the same. */
export interface Expected {
  readonly writtenAtMs: number;
  readonly config: Settings;
  readonly password: string;
  readonly readings: readonly { userName: string; key: RouteKey; input: object; answer: object }[];
  /** A session that was open. */
  readonly cookie: string;
  /** A single on the home side, which pays `payout`. */
  readonly openBet: { userName: string; Id: number; matchKey: string; payout: string };
  /** On the slip, pinned, in the feed's store and in the log. */
  readonly shown: { matchId: number; name: string; oddId: number; price: number; stake: string };
}

export const VERSIONS = readdirSync(RELEASED, { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);

export function readRelease(version: string) {
  const read = (name: string) => readFileSync(join(RELEASED, version, name), 'utf8');

  return {
    sqlText: read('database.sql'),
    logFile: join(RELEASED, version, 'feed-log.jsonl'),
    browser: JSON.parse(read('browser.json')) as BrowserData,
    expected: JSON.parse(read('expected.json')) as Expected,
  };
}

/** JSON with a line for each item of a list near the top, and no other white space. */
export function linedJson(value: object): string {
  const write = (part: unknown, depth: number): string => {
    if (typeof part !== 'object' || part === null || depth === 0) return JSON.stringify(part);
    if (Array.isArray(part)) return `[\n${part.map((item) => JSON.stringify(item)).join(',\n')}\n]`;

    const fields = Object.entries(part).map(
      ([name, field]) => `${JSON.stringify(name)}:${write(field, depth - 1)}`,
    );
    return `{\n${fields.join(',\n')}\n}`;
  };

  return `${write(value, 5)}\n`;
}
