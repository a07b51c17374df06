// Betfair recordings and exported event logs. A file is either read, or refused with a message for its user.

import { gzipSync } from 'node:zlib';
import { openBetfairSource } from '#server/sources/betfair/betfair-source.ts';
import { foldRecording } from '#server/sources/betfair/fold-recording.ts';
import { foldLog } from '#server/sources/log/fold-log.ts';
import { openLogSource } from '#server/sources/log/log-source.ts';
import type { FeedSource } from '#server/sources/source.ts';
import { UserError } from '#server/user-error.ts';
import { fakeClock } from '#tests/support/fake-clock.ts';
import { Backend } from '#tests/support/feed/backend.ts';
import {
  AWAY,
  at,
  DRAW,
  define,
  HOME,
  MARKET_ID,
  recordingFolder,
  settle,
  trade,
} from '#tests/support/recording.ts';
import { exportLog } from '#worker/diagnostics/log-file.ts';
import { corrupt, mutate, toJson } from './mutate.ts';
import type { FuzzRun } from './run.ts';
import { playScene } from './worker.ts';

const FILES = 300;
const PLAYED_STEPS = 40;

const lined = (marketType: string, name: string, names: string[], handicaps: number[]) => ({
  marketType,
  name,
  bettingType: 'ASIAN_HANDICAP_DOUBLE_LINE',
  runners: names.map((runner, index) => ({
    id: index + 1,
    name: runner,
    hc: handicaps[index],
    status: 'ACTIVE',
  })),
});

const RECORDING = [
  { op: 'connection' },
  { ...at(0, { ...define(), img: true }), ct: 'SUB_IMAGE' },
  at(1, trade({ [HOME]: 2, [AWAY]: 4, [DRAW]: 3 })),
  at(
    2,
    define(lined('ASIAN_HANDICAP', 'Asian Handicap', ['Harbour Town', 'Mill Lane'], [-0.25, 0.25]), '1.101'),
  ),
  at(2, define(lined('ALT_TOTAL_GOALS', 'Goal Lines', ['Under', 'Over'], [2.5, 2.5]), '1.102')),
  at(3, {
    id: '1.101',
    rc: [
      { id: 1, hc: -0.25, batb: [[0, 1.9, 50]] },
      { id: 2, hc: 0.25, atb: [[1.9, 5]] },
    ],
  }),
  at(
    4,
    define({ eventId: '901', eventTypeId: '7', marketType: 'WIN', venue: 'Ascot', name: '1m Hcap' }, '1.200'),
  ),
  at(5, define({ inPlay: true, betDelay: 5, version: 2 })),
  {
    ...at(6, { id: MARKET_ID, rc: [{ id: HOME, bdatb: [[0, 1.5, 9]] }] }),
    segmentType: 'SEG_END',
    status: 503,
  },
  at(7, settle(HOME, { version: 3 })),
];

interface Format {
  readonly name: string;
  readonly lines: readonly unknown[];
  fold(file: string, warn: () => void): Promise<unknown>;
  open(options: { id: string; file: string; speed: number }): Promise<FeedSource>;
}

export function fuzzRecordings(run: FuzzRun, round: number): Promise<void> {
  return fuzzFormat(run, round, {
    name: 'Betfair recordings',
    lines: RECORDING,
    fold: foldRecording,
    open: (options) => openBetfairSource({ ...options, from: 'start' }),
  });
}

export function fuzzLogs(run: FuzzRun, round: number): Promise<void> {
  const lines = exportLog(playScene().engine).map((line) => JSON.parse(line));

  return fuzzFormat(run, round, { name: 'event logs', lines, fold: foldLog, open: openLogSource });
}

async function fuzzFormat(run: FuzzRun, round: number, { name, lines, fold, open }: Format): Promise<void> {
  const chance = run.chanceFor(name, round);
  const folder = recordingFolder();

  for (let count = 0; count < FILES; count++) {
    const position = chance.between(0, lines.length - 1);
    const line = toJson(chance.oneIn(10) ? chance.pick(lines) : mutate(chance, lines[position]));
    const text = lines.map((sound, index) => `${index === position ? line : toJson(sound)}\n`).join('');
    const bytes = chance.oneIn(8) ? gzipSync(text) : Buffer.from(text);
    const file = folder.write(chance.oneIn(6) ? corrupt(chance, bytes) : bytes);

    await run.attempt(name, name, line, async () => {
      try {
        JSON.stringify(await fold(file, () => {}));
        await play(await open({ id: 'test', file, speed: 10 }));
        return true;
      } catch (error) {
        if (error instanceof UserError) return false;
        throw error;
      }
    });
  }
  folder.remove();
}

async function play(source: FeedSource): Promise<void> {
  const clock = fakeClock(0);
  const backend = new Backend(clock);
  const context = { clock, signal: new AbortController().signal, resumed: [], isFirstRun: true, warn() {} };
  let steps = 0;

  for await (const updates of source.run(context)) {
    backend.publish(...updates);
    if (++steps === PLAYED_STEPS) break;
  }
}
