import { createHash, createHmac } from 'node:crypto';
import { expect, test } from 'vitest';
import { DECK, openShoe } from './cards.ts';
import { drawFrom, hashSeed, seededDraw } from './fairness.ts';
import { roulette } from './roulette.ts';
import { verifyRound } from './verify.ts';

test("the hash and the stream are what the docs say, by Node's own hashes", () => {
  const draw = seededDraw('secret', 'mäne');
  const bytes = Buffer.concat(
    [0, 1].map((block) => createHmac('sha256', 'secret').update(`mäne:${block}`).digest()),
  );

  for (let word = 0; word < 16; word++) expect(draw(2 ** 32)).toBe(bytes.readUInt32BE(word * 4));
  expect(hashSeed('secret')).toBe(createHash('sha256').update('secret').digest('hex'));
});

test('a word past the last whole multiple of the bound is skipped', () => {
  // 2^32 = 37 × 116,080,197 + 7.
  const words = [2 ** 32 - 1, 2 ** 32 - 7, 2 ** 32 - 8];

  expect(drawFrom(() => words.shift() ?? 0)(37)).toBe(36);
  expect(words).toEqual([]);
});

test('a shoe deals each card once for each deck, and then no more', () => {
  const deal = openShoe(6, seededDraw('secret', 'shoe'));

  expect(Array.from({ length: 312 }, deal).sort()).toEqual(
    DECK.flatMap((card) => Array(6).fill(card)).sort(),
  );
  expect(deal).toThrow('Cannot draw a number below 0.');
});

test('the verifier names what a server lied about', () => {
  const View = roulette.reveal(seededDraw('secret', 'mine'));
  const seeds = { SeedHash: hashSeed('secret'), ServerSeed: 'secret', ClientSeed: 'mine' };
  const verdict = (lie: object) =>
    verifyRound(
      roulette,
      { ...seeds, Bets: { [View]: '1.00' }, Moves: [], View, Payout: '36.00', ...lie },
      'EUR',
    );

  expect(verdict({})).toBe('fair');
  expect(verdict({ ServerSeed: null, Payout: null })).toBe('open');
  expect(verdict({ ServerSeed: null })).toBe('wrongSeed');
  expect(verdict({ ServerSeed: 'other' })).toBe('wrongSeed');
  expect(verdict({ View: View + 1 })).toBe('wrongResult');
  expect(verdict({ Moves: ['hit'] })).toBe('wrongResult');
  expect(verdict({ Payout: '35.99' })).toBe('wrongPayout');
});
