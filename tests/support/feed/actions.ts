import fc from 'fast-check';
import type { MarketStatus } from '#contract/market.ts';
import type { Incident } from '#contract/match.ts';
import { LineResult } from '#core/leg.ts';
import type { SourceUpdate } from '#server/sources/source.ts';
import type { Fault } from './pipe.ts';
import { START_MS, sourceMarket, sourceMatch } from './updates.ts';

export type Action = { readonly tab: number; readonly ticks: number } & (
  | { readonly kind: 'updates'; readonly updates: readonly SourceUpdate[] }
  | { readonly kind: 'faults'; readonly faults: readonly Fault[] }
  | { readonly kind: 'watch' | 'unwatch' | 'stall' | 'congest' | 'silence'; readonly size: number }
  | { readonly kind: 'disconnect' | 'hide' | 'show' | 'restart' | 'replace' | 'crowd' }
);

export const MATCH_KEYS = ['a', 'b', 'c'];

const mostly = <Value>(usual: Value, ...others: Value[]): fc.Arbitrary<Value> =>
  fc.constantFrom(usual, usual, ...others.flatMap((other) => [other, usual]));
const ofKind = <const Kind extends string, Fields extends object>(
  weight: number,
  kinds: readonly Kind[],
  fields: { [Key in keyof Fields]: fc.Arbitrary<Fields[Key]> },
) => ({
  weight,
  arbitrary: fc
    .tuple(fc.constantFrom(...kinds), fc.record<Fields>(fields))
    .map(([kind, rest]) => ({ kind, ...rest })),
});

const matchKey = fc.constantFrom(...MATCH_KEYS);
const marketKey = mostly('winner', 'total', 'handicap');
const outcomeKey = fc.constantFrom('home', 'away', 'draw');
const status = mostly<MarketStatus>('open', 'suspended', 'closed');
const info = fc
  .record({
    Status: fc.constantFrom('not-started', 'first-half', 'second-half', 'not-started', 'finished'),
    HomeScore: fc.nat(2),
  })
  .map((fields) => ({ ...fields }));
const grouping = fc.constantFrom(
  { name: 'North', rank: 2 },
  { name: 'South', rank: 2 },
  { name: 'West', rank: 0 },
);

const match = fc
  .record({
    key: matchKey,
    sport: fc.constantFrom('soccer', 'tennis', 'darts'),
    category: grouping,
    tournament: grouping,
    startsAtMs: fc.nat(2).map((hours) => START_MS + hours * 3_600_000),
    isOutright: mostly(false, true),
    info,
  })
  .map((fields) => sourceMatch(fields.key, fields));

const market = fc
  .record({
    key: fc.constantFrom('winner', 'total', 'handicap'),
    rank: fc.nat(2),
    status,
    isDisplayOnly: mostly(false, true),
    betDelayMs: mostly(0, 5000),
    outcomes: fc
      .uniqueArray(outcomeKey, { minLength: 2 })
      .map((keys) => keys.map((key) => ({ key, title: key }))),
  })
  .map((fields) => sourceMarket(fields.key, { ...fields, isPreview: fields.key !== 'total' }));

const price = fc.oneof({ weight: 9, arbitrary: fc.integer({ min: 1100, max: 2200 }) }, fc.constant(0));
const verdict = fc
  .constantFrom(LineResult.WIN, LineResult.LOST, LineResult.PENDING)
  .map((result) => ({ result }));

// Few enough kinds that a new story often begins like the last one.
const incident = fc.constantFrom<Incident>(
  { Kind: 'score', Side: 'home', Period: 'first-half', Minute: 3 },
  { Kind: 'corner', Side: 'away', Period: 'first-half' },
);

const update: fc.Arbitrary<SourceUpdate> = fc.oneof(
  ofKind(3, ['health'], { isAlive: mostly(true, false) }),
  ofKind(6, ['match'], { match }),
  ofKind(5, ['match-info'], { matchKey, info }),
  ofKind(3, ['match-suspension'], { matchKey, isSuspended: mostly(false, true) }),
  ofKind(2, ['match-abandoned', 'match-removed'], { matchKey }),
  ofKind(5, ['incidents'], { matchKey, incidents: fc.array(incident, { maxLength: 4 }) }),
  ofKind(8, ['market'], { matchKey, market }),
  ofKind(4, ['market-status'], { matchKey, marketKey, status }),
  ofKind(4, ['market-removed', 'settlement-rollback', 'settlement-rollback'], { matchKey, marketKey }),
  ofKind(24, ['prices'], {
    matchKey,
    marketKey,
    prices: fc.array(fc.tuple(outcomeKey, price), { maxLength: 3 }),
  }),
  ofKind(3, ['settlement'], {
    matchKey,
    marketKey,
    verdicts: fc.array(fc.tuple(outcomeKey, verdict), { maxLength: 2 }),
  }),
);

const fault = fc.record({
  kind: fc.constantFrom('drop', 'duplicate', 'delay'),
  after: fc.nat(3),
  ticks: fc.nat(5),
});
const common = { tab: fc.nat(1), ticks: fc.constantFrom(0, 0, 1, 1, 2, 5) };

export const action: fc.Arbitrary<Action> = fc.oneof(
  ofKind(48, ['updates'], { ...common, updates: fc.array(update, { minLength: 1, maxLength: 4 }) }),
  ofKind(14, ['faults'], { ...common, faults: fc.array(fault, { minLength: 1, maxLength: 3 }) }),
  ofKind(12, ['watch', 'watch', 'unwatch'], { ...common, size: fc.nat(40) }),
  ofKind(6, ['stall', 'congest', 'silence'], { ...common, size: fc.constantFrom(2, 6, 12, 30) }),
  ofKind(10, ['disconnect', 'hide', 'show', 'show'], common),
  ofKind(2, ['restart', 'restart', 'restart', 'replace', 'replace', 'crowd'], common),
);
