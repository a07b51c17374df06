import { parseArgs } from 'node:util';
import { resolveBackend } from '#contract/backend-address.ts';
import { errorMessage, UserError } from '#server/user-error.ts';

export interface Options {
  readonly names: readonly string[];
  readonly isJson: boolean;
  readonly isQuick: boolean;
  readonly rounds: number;
  readonly recording: string | undefined;
  readonly hubUrl: string | undefined;
  readonly chartFile: string | undefined;
}

const USAGE =
  'npm run bench -- [NAME...] [--quick] [--rounds N] [--json] [--chart FILE] [--feed betfair:FILE | --hub URL]';
const MAX_ROUNDS = 50;

export function readOptions(args: string[]): Options {
  const { values, positionals } = parse(args);
  const { feed, hub } = values;
  const rounds = Number(values.rounds ?? (values.quick ? 1 : 5));

  if (!Number.isInteger(rounds) || rounds < 1 || rounds > MAX_ROUNDS)
    throw new UserError(`--rounds must be a whole number from 1 to ${MAX_ROUNDS}.`);
  if (feed !== undefined && hub !== undefined)
    throw new UserError('Give either --feed or --hub: a hub has its own feed.');
  if (feed !== undefined && !/^betfair:./.test(feed)) throw new UserError('--feed must be betfair:FILE.');

  return {
    names: positionals,
    isJson: values.json,
    isQuick: values.quick,
    rounds,
    recording: feed?.slice('betfair:'.length),
    hubUrl: hub === undefined ? undefined : hubUrlOf(hub),
    chartFile: values.chart,
  };
}

function parse(args: string[]) {
  const flag = { type: 'boolean', default: false } as const;
  const text = { type: 'string' } as const;

  try {
    const options = { json: flag, quick: flag, rounds: text, feed: text, hub: text, chart: text };
    return parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    throw new UserError(`${errorMessage(error).split('. ')[0]}. Usage: ${USAGE}`);
  }
}

/** As the site reads its own setting: `ws:` will do, and a bare origin means its `/hub`. */
function hubUrlOf(text: string): string {
  const resolved = resolveBackend({ api: '', hub: text }, 'http://127.0.0.1');
  if (resolved.ok && text.includes('://')) return resolved.value.hubUrl;

  throw new UserError(`--hub must be an address such as http://127.0.0.1:3000/hub, not "${text}".`);
}
