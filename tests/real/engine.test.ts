import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { answer } from '#server/calc/answer.ts';
import { realData } from './data.ts';

function linesOf(path: string): string[] {
  return readFileSync(realData(path), 'utf8').trim().split(/\r?\n/);
}

const examples: { id: string; slip: unknown; expect: unknown }[] = linesOf('published-examples.jsonl').map(
  (line) => JSON.parse(line),
);

test.each(examples)('the published example $id matches to the cent', (example) => {
  expect(answer(example.slip)).toEqual({ ok: true, value: example.expect });
});

/** What 100.00 returns on a whole or half line, in cents. Prices have two places, so this is exact. */
function plainReturn(margin: number, odds: string): number {
  if (margin === 0) return 10_000;

  return margin > 0 ? Math.round(Number(odds) * 10_000) : 0;
}

test('a season of Asian handicaps grades the same as splitting each quarter line into two half-stakes', () => {
  const [header = [], ...rows] = linesOf('results/E0_2019-20.csv').map((line) => line.split(','));
  const bets = rows.flatMap((row) => {
    const cell = (name: string) => row[header.indexOf(name)] ?? '';
    const [home, away] = [Number(cell('FTHG')), Number(cell('FTAG'))];

    return [
      { odds: cell('AvgAHH'), line: Number(cell('AHh')), own: home, other: away },
      { odds: cell('AvgAHA'), line: -Number(cell('AHh')), own: away, other: home },
      { odds: cell('AvgCAHH'), line: Number(cell('AHCh')), own: home, other: away },
      { odds: cell('AvgCAHA'), line: -Number(cell('AHCh')), own: away, other: home },
    ];
  });

  let splitResultCount = 0;
  for (const { odds, line, own, other } of bets) {
    const step = Number.isInteger(line * 2) ? 0 : 0.25;
    const [lower = 0, upper = 0] = [line - step, line + step].map((half) =>
      plainReturn(own - other + half, odds),
    );
    if (lower !== upper) splitResultCount += 1;

    const legs = [{ odds, market: 'handicap', line, score: [own, other] }];
    expect(answer({ type: 'single', stake: '200', legs })).toMatchObject({
      value: { payout: ((lower + upper) / 100).toFixed(2) },
    });
  }

  expect(bets.length).toBeGreaterThan(1000);
  expect(splitResultCount).toBeGreaterThan(50);
});
