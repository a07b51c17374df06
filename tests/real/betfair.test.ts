import { readdirSync, readFileSync } from 'node:fs';
import { PassThrough } from 'node:stream';
import { text } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { lineResultName } from '#core/leg.ts';
import { replay } from '#server/cli/replay.ts';
import { openBetfairSource } from '#server/sources/betfair/betfair-source.ts';
import type { MatchReport } from '#server/sources/betfair/report.ts';
import { watch } from '#server/sources/betfair/testing/watch.ts';
import { fakeClock } from '#tests/support/fake-clock.ts';
import { realData } from './data.ts';

type Runner = { id: number; hc?: number; status?: string; ltp?: number };
type Offer = Runner & Partial<Record<'atb' | 'batb' | 'bdatb', number[][]>>;
type Definition = { version: number; status: string; inPlay: boolean; runners: Runner[] };
type Change = { id: string; img?: boolean; marketDefinition?: Definition; rc?: Offer[] };
type Message = { pt?: number; ct?: string; mc?: Change[] };

const RESULTS: Record<string, string> = {
  WINNER: 'WIN',
  LOSER: 'LOST',
  REMOVED: 'REFUND',
  ACTIVE: 'PENDING',
};
const EVEN_CUTS = 12;
const SPEED = 600;

const keyOf = ({ id, hc }: Runner) => (hc ? `${id}:${hc}` : `${id}`);

/** Looks back through the file for each answer, where the source keeps state: the two share no code. */
function expectedRows(messages: Message[]): string[] {
  const imageIndex = messages.findLastIndex(({ ct }) => ct === 'SUB_IMAGE');
  const changes = messages.slice(Math.max(0, imageIndex)).flatMap(({ mc }) => mc ?? []);

  return [...new Set(changes.map(({ id }) => id))].flatMap((marketId) => {
    const own = changes.filter(({ id }) => id === marketId);
    const definitions = own.flatMap((change) => change.marketDefinition ?? []);
    const definition = definitions.sort((left, right) => left.version - right.version).at(-1);
    const hasLadders = own.some(({ rc }) => rc?.some((offer) => offer.atb ?? offer.batb ?? offer.bdatb));
    const offers = own
      .slice(
        Math.max(
          0,
          own.findLastIndex(({ img }) => img),
        ),
      )
      .flatMap(({ rc }) => rc ?? []);

    return (definition?.runners ?? []).map((runner) => {
      const mine = offers.filter((offer) => keyOf(offer) === keyOf(runner));
      const price = hasLadders ? bestBack(mine) : mine.findLast(({ ltp }) => ltp !== undefined)?.ltp;

      return `${marketId} ${definition?.status.toLowerCase()} ${keyOf(runner)} ${price ?? 0} ${RESULTS[runner.status ?? '']}`;
    });
  });
}

function bestBack(offers: Offer[]): number {
  const sizes = new Map(offers.flatMap(({ atb }) => atb ?? []).map(([price = 0, size]) => [price, size]));
  const top = offers.flatMap(({ batb, bdatb }) => batb ?? bdatb ?? []).findLast(([level]) => level === 0);

  return Math.max(top?.[2] ? (top[1] ?? 0) : 0, ...[...sizes.keys()].filter((price) => sizes.get(price)));
}

async function replayedRows(file: string, ...args: string[]): Promise<string[]> {
  const output = new PassThrough();
  const printed = text(output);
  await replay([`betfair:${file}`, '--json', ...args], { stdout: output, stderr: output });
  output.end();

  const { matches }: { matches: MatchReport[] } = JSON.parse(await printed);
  return matches
    .flatMap(({ markets }) => markets)
    .flatMap(({ sourceId, status, odds }) =>
      odds.map((odd) => `${sourceId} ${status} ${odd.sourceId} ${Number(odd.price)} ${odd.result}`),
    );
}

const names = readdirSync(realData('betfair'), { recursive: true, encoding: 'utf8' });

describe.each(names.filter((name) => /\.(json|gz)$/.test(name)))('%s', (name) => {
  const file = realData(`betfair/${name}`);
  const bytes = name.endsWith('.gz') ? gunzipSync(readFileSync(file)) : readFileSync(file);
  const messages = bytes
    .toString()
    .trim()
    .split('\n')
    .map((line): Message => JSON.parse(line));
  const definitionsOf = ({ mc }: Message) => mc?.flatMap((change) => change.marketDefinition ?? []) ?? [];

  test('replays to what the file holds, at its end and along the way', async () => {
    expect((await replayedRows(file)).sort()).toEqual(expectedRows(messages).sort());

    const even = Array.from({ length: EVEN_CUTS }, (_, part) =>
      Math.ceil((messages.length * part) / EVEN_CUTS),
    );
    const halts = messages.flatMap((message, index) =>
      definitionsOf(message).some(({ status }) => status === 'SUSPENDED') ? [index + 1, index + 2] : [],
    );

    for (const cut of new Set([1, ...even, ...halts, messages.length - 1])) {
      const rows = await replayedRows(file, '--lines', String(cut));
      expect(rows.sort(), `after ${cut} lines`).toEqual(expectedRows(messages.slice(0, cut)).sort());
    }
  });

  const inPlayIndex = messages.findIndex((message) => definitionsOf(message).some(({ inPlay }) => inPlay));

  test.each(inPlayIndex < 0 ? (['start'] as const) : (['start', 'in-play'] as const))(
    'plays from %s on time, to the same prices and verdicts',
    async (from) => {
      const firstMs = messages[from === 'start' ? 0 : inPlayIndex]?.pt ?? 0;
      const lengthMs = Math.round(((messages.at(-1)?.pt ?? 0) - firstMs) / SPEED);
      const source = await openBetfairSource({ id: 'recording', file, speed: SPEED, from });
      const { catalogue, model, steps, warnings, longestSilenceMs } = await watch(
        source,
        fakeClock(),
        lengthMs + 2000,
      );

      const rows = [...catalogue.matchesOf(source.id)].flatMap(({ ids }) =>
        ids.toRecords().flatMap(([marketKey, , outcomes]) =>
          outcomes.map(([key, oddId]) => {
            const odd = model.odds.get(oddId);
            return (
              odd &&
              `${marketKey} ${odd.market.Status} ${key} ${odd.Value / 1000} ${lineResultName(odd.Result)}`
            );
          }),
        ),
      );
      const closed = expectedRows(messages).map((row) =>
        row.replace(/open|suspended/, 'closed').replace('PENDING', 'CANCELLED'),
      );
      const previews = [...model.channels.values()].flatMap((channel) =>
        channel.type === 'book' && channel.kind === 'preview' ? [channel.markets.size] : [],
      );

      expect(rows.sort()).toEqual(closed.sort());
      expect(previews).toEqual([...model.matches.keys()].map(() => 1));
      expect(steps.findLast(({ updates }) => updates.length > 0)?.atMs ?? 0).toBe(lengthMs);
      expect(longestSilenceMs).toBeLessThanOrEqual(1000);
      expect(warnings).toEqual([]);
    },
  );
});
