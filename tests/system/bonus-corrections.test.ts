// Bonus money becomes cash only by wagering, and cash never pays for it.

import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { LineResult } from '#core/leg.ts';
import { bonusesOf, claimBonus, fundsOf } from '#tests/support/bonuses.ts';
import { homeWins, setUpWorld } from './world.ts';

const { WIN, LOST } = LineResult;
const world = setUpWorld();
const funds = () => expect.poll(() => fundsOf(world.player), { interval: 10 });

async function betAtEvens(Stake: string) {
  const match = await world.source.addMatch({ prices: { home: 2, draw: 4, away: 4 } });

  return { market: match.winner, ticket: await world.player.bet(homeWins([match]), { Stake }) };
}

/** All the cash and a bonus of 10 go on one bet. */
async function stakeAll(cash: number) {
  world.player = await world.server.addPlayer({ balance: String(cash) });
  await claimBonus(world.server, world.player, { Amount: '10' });

  return betAtEvens(String(cash + 10));
}

const claimNext = () => claimBonus(world.server, world.player, { Amount: '7' });
const cashOut = (betId: number, Percent: number) =>
  world.player.call('POST /api/cashout/create', { RequestId: randomUUID(), betId, amount: '0.01', Percent });

test('a correction for a bonus that was used up moves the bonus money of the next, and no cash', async () => {
  const { market } = await stakeAll(0);
  await claimNext();
  await market.settle({ home: LOST });
  await funds().toBe('0.00 of 7.00');

  await market.settle({ home: WIN });
  await funds().toBe('0.00 of 27.00');
  await market.settle({ home: LOST });
  await funds().toBe('0.00 of 7.00');
});

test('a bonus whose only win is rolled back is in play again, and not used up', async () => {
  const { market } = await stakeAll(0);
  await claimNext();
  await market.settle({ home: WIN });
  await funds().toBe('0.00 of 20.00');

  await market.rollBack();
  await funds().toBe('0.00 of 0.00');
  expect(await bonusesOf(world.player)).toMatchObject([{ End: null }, { End: null }]);
});

test('many small cashouts give no more cash than one large one', async () => {
  const { ticket } = await stakeAll(0.01);
  for (let count = 0; count < 5; count += 1) await cashOut(ticket.Id, 1);

  expect(await fundsOf(world.player)).toBe('0.01 of 0.45');
});

test('a share that was cashed out is no longer in play', async () => {
  const { ticket } = await stakeAll(0);
  await cashOut(ticket.Id, 60);

  expect(await world.player.call('GET /api/bonus/forfeit')).toEqual({
    Amount: '9.70',
    Balance: '5.70',
    InPlay: '4.00',
    Queued: '0.00',
  });
});

test('a whole cashout goes to its own bonus, though the next is waiting', async () => {
  const { ticket } = await stakeAll(0);
  await claimNext();
  await cashOut(ticket.Id, 100);

  expect(await fundsOf(world.player)).toBe('0.00 of 9.50');
});
