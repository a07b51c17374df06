import type { Writable } from 'node:stream';
import { parseArgs } from 'node:util';
import { foldRecording } from '#server/sources/betfair/fold-recording.ts';
import type { MarketReport, MatchReport, OddReport } from '#server/sources/betfair/report.ts';
import { foldLog } from '#server/sources/log/fold-log.ts';
import { errorCode, errorMessage, UserError } from '#server/user-error.ts';

export const REPLAY_USAGE = `pitchside replay betfair:FILE [--lines N] [--json]
pitchside replay log:FILE [--lines N] [--json]

Prints the markets, prices and results that a Betfair stream recording, or an event log exported from
the site, ends with. The file may be plain or gzip.

  --lines N   Stop after the first N lines; blank lines do not count
  --json      Print every price as JSON, in place of a summary`;

const OPTIONS = { lines: { type: 'string' }, json: { type: 'boolean' } } as const;

const ODDS_PER_SUMMARY = 3;

export async function replay(
  args: string[],
  { stdout, stderr }: { readonly stdout: Writable; readonly stderr: Writable } = process,
): Promise<number> {
  const { values, positionals } = parse(args);
  const [, kind, file] = /^(betfair|log):(.+)$/s.exec(positionals[0] ?? '') ?? [];
  if (!file || positionals.length > 1)
    throw new UserError('replay takes one recording, as betfair:FILE or log:FILE.');
  if (values.lines !== undefined && !/^\d+$/.test(values.lines)) {
    throw new UserError(`--lines must be a whole number, not "${values.lines}".`);
  }

  const lineLimit = values.lines === undefined ? undefined : Number(values.lines);
  const fold = kind === 'log' ? foldLog : foldRecording;
  const matches = await fold(file, (warning) => stderr.write(`${warning}\n`), lineLimit);

  return print(stdout, `${values.json ? JSON.stringify({ matches }) : summarise(matches)}\n`);
}

function parse(args: string[]) {
  try {
    return parseArgs({ args, options: OPTIONS, allowPositionals: true });
  } catch (error) {
    const [cause] = errorMessage(error).split(/\.\s|\n/);
    throw new UserError(`${cause}. See pitchside replay --help.`);
  }
}

// Waits until the text has left, so that exiting cannot cut a pipe short.
function print(output: Writable, text: string): Promise<number> {
  return new Promise((resolve, reject) => {
    // A reader such as `head` may have all that it wants already.
    const fail = (error: Error) =>
      errorCode(error) === 'EPIPE'
        ? resolve(0)
        : reject(new UserError(`Cannot write the output: ${error.message}`));

    output.once('error', fail);
    output.write(text, (error) => {
      if (error) return;
      output.off('error', fail);
      resolve(0);
    });
  });
}

function summarise(matches: readonly MatchReport[]): string {
  const markets = matches.flatMap((match) => match.markets);
  const counts = ['open', 'suspended', 'closed'].map(
    (status) => `${markets.filter((market) => market.status === status).length} ${status}`,
  );
  const total = `Matches: ${matches.length}. Markets: ${markets.length} (${counts.join(', ')}).`;

  return [...matches.map((match) => [match.name, ...match.markets.map(marketLine)].join('\n')), total].join(
    '\n\n',
  );
}

/** Names a decided market's winners, and otherwise its favourites. */
function marketLine({ sourceId, name, status, odds }: MarketReport): string {
  const winners = odds.filter((odd) => odd.result === 'WIN').map((odd) => `${label(odd)} won`);
  const favourites = odds
    .filter((odd) => odd.result === 'PENDING' && odd.price !== null)
    .sort((left, right) => Number(left.price) - Number(right.price))
    .map((odd) => `${label(odd)} ${odd.price}`);

  const entries = [...winners, ...favourites];
  const rest = entries.length > ODDS_PER_SUMMARY ? [`${entries.length - ODDS_PER_SUMMARY} more`] : [];
  const shown = [...entries.slice(0, ODDS_PER_SUMMARY), ...rest].join(', ');

  return `  ${sourceId}  ${status.padEnd(9)}  ${name}: ${shown || (status === 'closed' ? 'no winner' : 'no prices')}`;
}

function label({ sourceId, title }: OddReport): string {
  const [, handicap] = sourceId.split(':');

  return handicap ? `${title.trim()} (${handicap})` : title.trim();
}
