import { randomInt } from 'node:crypto';
import { parseArgs } from 'node:util';
import { UserError } from '#server/user-error.ts';

export const SERVE_USAGE = `Usage: pitchside serve [options]

  --port N          Port to listen on (3000; 0 picks a free one)
  --host H          Address to listen on (127.0.0.1; 0.0.0.0 lets a phone in)
  --data DIR        Folder of the embedded database (.pitchside); unused with DATABASE_URL
  --config FILE     Operator's settings, as JSON
  --production      No demo, strict headers and rate limits; needs its secrets and an https siteUrl
  --feed SOURCE     sim (the default), betfair:FILE or log:FILE; may repeat

With --feed sim:
  --seed N          Seed of the simulation, which makes its results predictable (random)
  --matches N       Live matches (150)
  --prematch N      Upcoming matches, over seven days (2000, or in proportion to --matches)
  --rate N          Price changes a second, over all of them (8 for each live match)

With --feed betfair:FILE or log:FILE:
  --speed N         How many times faster than it was recorded (1)
  --from in-play    Skip to the first market that goes in play (betfair only)`;

export interface ServeOptions {
  readonly port: number;
  readonly host: string;
  readonly dataFolder: string;
  readonly configFile: string | undefined;
  readonly isProduction: boolean | undefined;
  readonly simulator: ({ seed: number } & Record<'matches' | 'prematch' | 'rate', number | undefined>) | null;
  readonly recordings: readonly {
    kind: 'betfair' | 'log';
    file: string;
    speed: number;
    from: 'start' | 'in-play';
  }[];
}

const RANGES = {
  port: { least: 0, most: 65_535, isWhole: true },
  seed: { least: 0, most: 2 ** 32 - 1, isWhole: true },
  matches: { least: 1, most: 10_000, isWhole: true },
  prematch: { least: 0, most: 100_000, isWhole: true },
  rate: { least: 0, most: 1_000_000, isWhole: false },
  speed: { least: 0.001, most: 1_000_000, isWhole: false },
};

export function parseServeOptions(args: string[]): ServeOptions {
  const text = { type: 'string' } as const;
  const { values } = parseArgs({
    args,
    options: {
      ...{ port: text, host: text, data: text, config: text, feed: { ...text, multiple: true } },
      production: { type: 'boolean' },
      ...{ seed: text, matches: text, prematch: text, rate: text, speed: text, from: text },
    },
  });

  const { feed: feeds = ['sim'], from = 'start' } = values;
  const unknown = feeds.find((feed) => feed !== 'sim' && !/^(betfair|log):./.test(feed));
  if (unknown !== undefined)
    throw new UserError(`--feed takes sim, betfair:FILE or log:FILE, not "${unknown}".`);
  if (from !== 'start' && from !== 'in-play')
    throw new UserError(`--from takes in-play or start, not "${from}".`);

  const files = feeds
    .filter((feed) => feed !== 'sim')
    .map((feed) => ({
      kind: feed.startsWith('log:') ? ('log' as const) : ('betfair' as const),
      file: feed.slice(feed.indexOf(':') + 1),
    }));
  const hasSimulator = feeds.includes('sim');
  for (const name of ['matches', 'prematch', 'rate'] as const) {
    if (!hasSimulator && name in values) throw new UserError(`--${name} goes with --feed sim.`);
  }
  if ('speed' in values && files.length === 0)
    throw new UserError('--speed goes with --feed betfair:FILE or log:FILE.');
  if ('from' in values && !files.some(({ kind }) => kind === 'betfair'))
    throw new UserError('--from goes with --feed betfair:FILE.');

  const numberOf = (name: keyof typeof RANGES): number | undefined => readNumber(name, values[name]);
  const simulator = {
    seed: numberOf('seed') ?? randomInt(2 ** 32),
    matches: numberOf('matches'),
    prematch: numberOf('prematch'),
    rate: numberOf('rate'),
  };

  return {
    port: numberOf('port') ?? 3000,
    host: values.host || '127.0.0.1',
    dataFolder: values.data || '.pitchside',
    configFile: values.config,
    isProduction: values.production,
    simulator: hasSimulator ? simulator : null,
    recordings: files.map((file) => ({ ...file, speed: numberOf('speed') ?? 1, from })),
  };
}

function readNumber(name: keyof typeof RANGES, text: string | undefined): number | undefined {
  if (text === undefined) return undefined;

  const { least, most, isWhole } = RANGES[name];
  const value = text.trim() === '' ? Number.NaN : Number(name === 'speed' ? text.replace(/[x×]$/, '') : text);
  if (value >= least && value <= most && (!isWhole || Number.isInteger(value))) return value;

  throw new UserError(
    `--${name} takes a ${isWhole ? 'whole ' : ''}number from ${least} to ${most}, not "${text}".`,
  );
}
