// Builds small recordings in the format of the Betfair Exchange Stream, from invented teams and prices.

import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

type Fields = Readonly<Record<string, unknown>>;

/** The time of a recording's second 0. */
export const RECORDED_AT_MS = Date.UTC(2021, 4, 1, 14);

export const MARKET_ID = '1.100';
export const HOME = 11;
export const AWAY = 12;
export const DRAW = 13;

const RUNNERS = [
  { id: HOME, name: 'Harbour Town' },
  { id: AWAY, name: 'Mill Lane' },
  { id: DRAW, name: 'The Draw' },
];

/** The open match odds of Harbour Town v Mill Lane, which starts at second 60, unless `fields` differ. */
export function define(fields: Fields = {}, marketId = MARKET_ID): Fields {
  const marketDefinition = {
    eventId: '900',
    eventTypeId: '1',
    eventName: 'Harbour Town v Mill Lane',
    countryCode: 'GB',
    name: 'Match Odds',
    marketType: 'MATCH_ODDS',
    bettingType: 'ODDS',
    marketTime: new Date(RECORDED_AT_MS + 60_000).toISOString(),
    numberOfWinners: 1,
    status: 'OPEN',
    inPlay: false,
    betDelay: 0,
    version: 1,
    runners: runners(),
    ...fields,
  };

  return { id: marketId, marketDefinition };
}

/** The three runners of the match odds, with their statuses by id. */
export function runners(statuses: Readonly<Record<number, string>> = {}, others = 'ACTIVE'): Fields[] {
  return RUNNERS.map((runner) => ({ ...runner, status: statuses[runner.id] ?? others }));
}

/** Closes the match odds with one winner. */
export function settle(winnerId: number, fields: Fields = {}, marketId = MARKET_ID): Fields {
  const decided = runners({ [winnerId]: 'WINNER' }, 'LOSER');

  return define({ status: 'CLOSED', inPlay: true, runners: decided, ...fields }, marketId);
}

/** Last traded prices, by runner id. */
export function trade(prices: Readonly<Record<number, number>>, marketId = MARKET_ID): Fields {
  return { id: marketId, rc: Object.entries(prices).map(([id, ltp]) => ({ id: Number(id), ltp })) };
}

/** One line of a recording. Spread it to add `ct`, `segmentType` or `status`. */
export function at(second: number, ...changes: Fields[]): Fields {
  return { op: 'mcm', pt: RECORDED_AT_MS + Math.round(second * 1000), mc: changes };
}

/** A string is taken as it is, which makes a damaged line. */
export function recordingText(lines: readonly (Fields | string)[]): string {
  return lines.map((line) => `${typeof line === 'string' ? line : JSON.stringify(line)}\n`).join('');
}

export interface RecordingFolder {
  readonly path: string;
  /** Returns the new file's path. */
  write(content: readonly (Fields | string)[] | Uint8Array): string;
  remove(): void;
}

export function recordingFolder(): RecordingFolder {
  const path = mkdtempSync(join(tmpdir(), 'pitchside-recordings-'));
  let count = 0;

  return {
    path,
    write(content) {
      count += 1;
      const file = join(path, `recording-${count}`);
      writeFileSync(file, content instanceof Uint8Array ? content : recordingText(content));

      return file;
    },
    remove: () => rmSync(path, { recursive: true, force: true }),
  };
}
