// Test support: the simulator behind the real catalogue and replica, with the leader's records kept in memory.

import { type Match, MatchType } from '#contract/match.ts';
import type { LineResult } from '#core/leg.ts';
import { findBook, type HeldMarket } from '#feed/model.ts';
import type { BusMessage } from '#server/bus.ts';
import type { Clock } from '#server/clock.ts';
import { Catalogue } from '#server/leader/catalogue.ts';
import type { IdCounters, MatchRecord, ResultsRecord } from '#server/leader/records.ts';
import { Replica } from '#server/replica.ts';
import { createSimulator } from './simulator.ts';

export const MARGIN = 0.05;
export { MINUTE_MS } from './time.ts';

type Options = Partial<Parameters<typeof createSimulator>[0]> & {
  /** Plans to play, as if an earlier run had left them. */
  given?: readonly unknown[];
};
type FakeClock = Clock & { advance(durationMs: number): void };

interface Store {
  readonly matches: Map<number, MatchRecord>;
  readonly results: Map<number, ResultsRecord>;
  counters: IdCounters;
}

/** Unless `prematch` is given, only the next match on each pitch is listed. */
export function startRun(clock: FakeClock, options: Options = {}, earlier?: Store) {
  const store: Store = {
    matches: new Map(earlier?.matches),
    results: new Map(earlier?.results),
    counters: earlier?.counters ?? { lastMatchId: 0, lastItemId: 0 },
  };
  const source = createSimulator({ seed: 1, margin: MARGIN, prematch: 0, ...options });
  const catalogue = new Catalogue([source], 1, store.counters);
  const replica = new Replica(clock);
  const { model } = replica;

  // As in the database, the state comes back through JSON.
  const resumed = [...store.matches.values()]
    .filter((match) => !match.isRetired)
    .map((match): MatchRecord => ({ ...match, resumeState: JSON.parse(JSON.stringify(match.resumeState)) }))
    .filter((match) => source.canResume(match));
  for (const match of resumed)
    catalogue.resume({ match, results: store.results.get(match.entry.ID) ?? null });

  const context = {
    clock,
    signal: new AbortController().signal,
    resumed: [
      ...resumed,
      ...(options.given ?? []).map((resumeState, index) => ({ key: `given-${index}`, resumeState })),
    ],
    isFirstRun: !earlier,
    warn: () => {},
  };
  const stream = source.run(context)[Symbol.asyncIterator]();

  let isAlive = false;

  async function step(): Promise<BusMessage> {
    for (const update of (await stream.next()).value) {
      if (update.kind === 'health') isAlive = update.isAlive;
      if (!catalogue.apply(source.id, update)) throw new Error(`Refused: ${JSON.stringify(update)}`);
    }

    const { message, records } = catalogue.takeStep();
    for (const record of records.matches) store.matches.set(record.entry.ID, record);
    for (const record of records.results) store.results.set(record.matchId, record);
    store.counters = records.counters;
    replica.apply(message);

    return message;
  }

  const matches = (): Match[] => [...model.matches.values()];

  return {
    clock,
    store,
    model,
    step,
    matches,
    isAlive: () => isAlive,
    live: () => matches().filter((match) => match.Type === MatchType.LIVE && !match.IsFinished),
    upcoming: () => matches().filter((match) => match.Type === MatchType.PREMATCH),

    marketsOf: (matchId: number): HeldMarket[] =>
      (['preview', 'alternative'] as const).flatMap((kind) => [
        ...(findBook(model, kind, matchId)?.markets.values() ?? []),
      ]),

    resultsOf: (matchId: number): Map<number, LineResult> =>
      new Map(store.results.get(matchId)?.verdicts.map(([oddId, { result }]) => [oddId, result])),

    /** Plays on until the backlog is sent, which is when several steps add, settle or remove no match. */
    async fill() {
      const sizeOf = () => [store.matches.size, store.results.size, model.matches.size].join();

      for (let before = '', idle = 0; idle < 8; before = sizeOf()) {
        await step();
        idle = sizeOf() === before ? idle + 1 : 0;
      }
    },

    /** `skipMs` is added to each step, to cover hours in few of them. */
    async play(durationMs: number, watch: (message: BusMessage) => void = () => {}, skipMs = 0) {
      const endMs = clock.now() + durationMs;

      while (clock.now() < endMs) {
        watch(await step());
        clock.advance(skipMs);
      }
    },
  };
}

export type Run = ReturnType<typeof startRun>;
