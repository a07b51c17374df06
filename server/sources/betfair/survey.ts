import { eventKeyOf } from './describe-match.ts';
import { kindOf } from './market-kinds.ts';
import { startsPlay } from './message.ts';
import { readRecording } from './recording.ts';

export interface Survey {
  readonly goesInPlay: boolean;
  /** One for each match. A market cannot join the preview later, so they are chosen before playing. */
  readonly mainMarketIds: ReadonlySet<string>;
}

interface Candidate {
  readonly id: string;
  readonly eventKey: string;
  readonly rank: number;
  priceChanges: number;
}

/** Reads the whole file, so that a bad one is refused before anybody bets on it. */
export async function surveyRecording(file: string): Promise<Survey> {
  const candidates = new Map<string, Candidate>();
  let goesInPlay = false;

  // Damaged lines are reported when they are played.
  for await (const message of readRecording(file, () => {})) {
    for (const change of message.mc ?? []) {
      const { id, marketDefinition: definition } = change;
      if (definition && !candidates.has(id)) {
        const { rank } = kindOf(definition);
        candidates.set(id, { id, eventKey: eventKeyOf(id, definition), rank, priceChanges: 0 });
      }

      const candidate = candidates.get(id);
      if (candidate) candidate.priceChanges += change.rc?.length ?? 0;
      goesInPlay ||= startsPlay(change);
    }
  }

  return { goesInPlay, mainMarketIds: chooseMainMarkets([...candidates.values()]) };
}

// Betfair may run two match odds markets for one match, one of which hardly trades.
function chooseMainMarkets(candidates: Candidate[]): Set<string> {
  const chosen = new Map<string, string>();

  candidates.sort((left, right) => left.rank - right.rank || right.priceChanges - left.priceChanges);
  for (const { id, eventKey } of candidates) if (!chosen.has(eventKey)) chosen.set(eventKey, id);

  return new Set(chosen.values());
}
