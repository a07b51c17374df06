import { Catalogue } from '#server/leader/catalogue.ts';
import { Replica } from '#server/replica.ts';
import { type MatchReport, reportMatch } from '#server/sources/betfair/report.ts';
import { UserError } from '#server/user-error.ts';
import { type FeedLog, readLog } from './read-log.ts';
import { LogTranslator } from './translator.ts';

const SOURCE_ID = 'replay';

/** Folds the first `count` entries. Throws a `UserError` at one that cannot follow those before it. */
export function foldEntries({ file, entries }: FeedLog, count = entries.length): LogTranslator {
  const translator = new LogTranslator('', { speed: 1, clockTimeOf: (loggedMs) => loggedMs });

  for (const { line, entry } of entries.slice(0, count)) {
    const fault = translator.apply(entry);
    if (fault) throw new UserError(`${file}, line ${line}: ${fault}.`);
  }
  return translator;
}

export function warnOfOmissions({ file, header }: FeedLog, warn: (message: string) => void): void {
  if (header.OmittedChannels > 0)
    warn(`${file}: ${header.OmittedChannels} channels did not fit in the export.`);
}

/** Sends the log's last state through the leader's catalogue, and reports the matches that have markets. */
export async function foldLog(
  file: string,
  warn: (message: string) => void,
  lineLimit = Number.POSITIVE_INFINITY,
): Promise<MatchReport[]> {
  const log = await readLog(file);
  warnOfOmissions(log, warn);
  const translator = foldEntries(log, Math.max(0, lineLimit - 1));

  const catalogue = new Catalogue([{ id: SOURCE_ID, kind: 'recording' }]);
  const replica = new Replica({ now: () => 0 });
  for (const update of translator.takeUpdates(0)) catalogue.apply(SOURCE_ID, update);
  replica.apply(catalogue.takeStep().message);

  return [...catalogue.matchesOf(SOURCE_ID)]
    .map((match) => reportMatch(replica.model, match, (key) => [...(match.ids.find(key)?.odds.keys() ?? [])]))
    .filter((match) => match.markets.length > 0);
}
