import { type BookKind, bookChannel, listChannel } from '#contract/channels.ts';
import type { Batch } from '#contract/hub.ts';
import type { Market } from '#contract/market.ts';
import { initEvent, insertEvent } from '#feed/snapshot.ts';
import { PriceHistory } from '#server/history/price-history.ts';
import { Replica } from '#server/replica.ts';
import { fakeClock } from '#tests/support/fake-clock.ts';
import { Backend } from '#tests/support/feed/backend.ts';
import { pricedMatch } from '#tests/support/feed/updates.ts';
import { type Figure, figure } from './figure.ts';

const LIVE = { matches: 1000, prices: 150 };
const PREMATCH = { matches: 5000, prices: 100 };
const STEP_MS = 100;
const CHANGES_PER_BATCH = 5;
const CHANGES_PER_STEP = LIVE.matches * CHANGES_PER_BATCH;
/** Long enough for every live book to fill and be thinned several times. */
const STEPS = 3000;
const BYTES_PER_POINT = 12;
const KIND: BookKind = 'alternative';

/** What keeping history adds to the replica's work, at 50,000 changes a second over 150,000 live prices. */
export function benchHistory(rounds: number): Figure[] {
  const runs = Array.from({ length: rounds }, run);

  return [
    figure(
      'Keeping a price change',
      'ns',
      runs.map(({ nsPerChange }) => nsPerChange),
      { atMost: 500 },
    ),
    figure(
      'History of 650,000 prices',
      'MB',
      runs.map(({ megabytes }) => megabytes),
      { atMost: 100 },
    ),
  ];
}

function run(): { nsPerChange: number; megabytes: number } {
  const clock = fakeClock();
  const replica = new Replica(clock);
  let startMs = 0;
  let spentMs = 0;
  replica.listen(() => {
    startMs = performance.now();
  });
  const history = new PriceHistory(replica, clock);
  replica.listen(() => {
    spentMs += performance.now() - startMs;
  });

  replica.apply({ epoch: 1, batches: openingBatches(), closedChannels: [] });
  spentMs = 0;

  for (let step = 0; step < STEPS; step += 1) {
    const batches = Array.from({ length: LIVE.matches }, (_, index): Batch => {
      const prices: number[] = [];
      for (let change = step * CHANGES_PER_BATCH; prices.length < 2 * CHANGES_PER_BATCH; change += 1)
        prices.push(oddId(index + 1, change % LIVE.prices), 1100 + ((change * 7919) % 3001));

      return [bookChannel(KIND, index + 1), 1, step + 2, prices];
    });
    clock.advance(STEP_MS);
    replica.apply({ epoch: 1, batches, closedChannels: [] });
  }

  const odd = replica.model.odds.get(oddId(1, 0));
  if (!odd || history.of(odd).at(-1)?.[1] !== odd.Value)
    throw new Error('The history lacks the latest price.');

  return {
    nsPerChange: (spentMs * 1e6) / (STEPS * CHANGES_PER_STEP),
    megabytes: (history.capacity * BYTES_PER_POINT) / 1e6,
  };
}

function openingBatches(): Batch[] {
  const sample = new Backend(fakeClock());
  sample.publish(...pricedMatch('sample'));
  const [match] = sample.replica.model.matches.values();
  const [held] = sample.replica.model.odds.values();
  if (!match || !held) throw new Error('The sample match is not on the feed.');

  const { book, odds, ...market } = held.market;
  const ids = Array.from({ length: LIVE.matches + PREMATCH.matches }, (_, index) => index + 1);
  const live = ids.slice(0, LIVE.matches).map((ID) => insertEvent({ ...match, ID }));

  const books = ids.map((matchId): Batch => {
    const length = (matchId <= LIVE.matches ? LIVE : PREMATCH).prices / 2;
    const markets = Array.from(
      { length },
      (_, place): Market => ({
        ...market,
        ID: place,
        Odds: [0, 1].map((side) => ({ ...held.toPlain(), ID: oddId(matchId, 2 * place + side) })),
      }),
    );

    return [bookChannel(KIND, matchId), 1, 1, [], [initEvent(KIND, false, markets)]];
  });
  return [[listChannel('live', match.SportType.Alias), 1, 1, [], live], ...books];
}

function oddId(matchId: number, place: number): number {
  return matchId * 1000 + place;
}
