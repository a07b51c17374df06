import { Catalogue } from '#server/leader/catalogue.ts';
import { Replica } from '#server/replica.ts';
import { readRecording } from './recording.ts';
import { type MatchReport, reportMatch } from './report.ts';
import { surveyRecording } from './survey.ts';
import { Translator } from './translator.ts';

const SOURCE_ID = 'replay';

/** Sends each line down the path that a played one takes, with no waiting, and reports where it ends. */
export async function foldRecording(
  file: string,
  warn: (message: string) => void,
  lineLimit?: number,
): Promise<MatchReport[]> {
  const { mainMarketIds } = await surveyRecording(file);
  const translator = new Translator(
    { keyPrefix: '', speed: 1, mainMarketIds, startsAtMs: (recordedMs) => recordedMs ?? 0 },
    (message) => warn(`${file}: ${message}`),
  );
  const catalogue = new Catalogue([{ id: SOURCE_ID, kind: 'recording' }]);
  const replica = new Replica({ now: () => 0 });

  for await (const message of readRecording(file, warn, lineLimit)) {
    translator.apply(message);
    for (const update of translator.takeUpdates()) catalogue.apply(SOURCE_ID, update);
    replica.apply(catalogue.takeStep().message);
  }

  return [...catalogue.matchesOf(SOURCE_ID)]
    .map((match) => reportMatch(replica.model, match, (marketId) => translator.runnerKeysOf(marketId)))
    .filter((match) => match.markets.length > 0);
}
