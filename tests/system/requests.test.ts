import { expect, test } from 'vitest';
import { betBody } from '#tests/support/api-client-player.ts';
import { addMatches, homeWins, onEachEngine } from './world.ts';

const PLACE = 'POST /api/betslip/placeBet';
const WITHDRAW = 'POST /api/betslip/withdrawRequest';

onEachEngine({}, (world) => {
  const newBody = async (options = {}) => betBody(homeWins(await addMatches(world, 1)), options);

  test('the same RequestId 50 times at once makes one bet and one debit', async () => {
    const { player } = world;
    const body = await newBody();

    const receipts = await Promise.all(Array.from({ length: 50 }, () => player.call(PLACE, body)));

    const status = await player.call('GET /api/betslip/status', { RequestId: body.RequestId.toUpperCase() });
    expect(receipts).toEqual(Array(50).fill(status));
    expect(await player.tickets()).toHaveLength(1);
    expect(await player.balance()).toBe('990.00');
  });

  test('different bets at once never overdraw', async () => {
    const { player } = world;
    const { Selections } = await newBody();

    const answers = await Promise.all(
      Array.from({ length: 30 }, () => player.attempt(PLACE, betBody(Selections, { Stake: '150' }))),
    );

    const refused = answers.flatMap((answer) => (answer.ok ? [] : answer.reason.Name));
    expect(refused).toEqual(Array(24).fill('InsufficientBalanceException'));
    expect(await player.balance()).toBe('100.00');
  });

  test('a RequestId is refused with other content', async () => {
    const body = await newBody();
    await world.player.call(PLACE, body);

    expect((await world.player.refusal(PLACE, { ...body, Stake: '11' })).Name).toBe('RequestIdReused');
  });

  test('a refused request stays refused when its cause is gone', async () => {
    const match = await world.source.addMatch();
    const body = betBody(homeWins([match]));
    await match.suspend();
    const first = await world.player.refusal(PLACE, body);
    await match.suspend(false);

    expect(await world.player.refusal(PLACE, body)).toEqual(first);
  });

  test('withdrawing first stops the bet, and withdrawing afterwards gives it', async () => {
    const { player } = world;
    const [late, early] = [await newBody(), await newBody()];

    expect(await player.call(WITHDRAW, late)).toEqual({ Tickets: [] });
    expect((await player.refusal(PLACE, late)).Name).toBe('RequestWithdrawn');
    expect((await player.refusal('GET /api/betslip/status', { RequestId: late.RequestId })).Name).toBe(
      'NotFound',
    );

    const receipt = await player.call(PLACE, early);
    expect(await player.call(WITHDRAW, early)).toEqual({ Tickets: receipt.Tickets });
    expect(await player.call(PLACE, early)).toEqual(receipt);
    expect(await player.balance()).toBe('990.00');
  });

  test('a withdrawal racing its bet always tells the truth', async () => {
    const { player } = world;
    const { Selections } = await newBody();

    const races = Array.from({ length: 20 }, async (_, index) => {
      const body = betBody(Selections);
      const early = index % 2 === 0 ? player.call(WITHDRAW, body) : undefined;
      const [placed, withdrawn] = await Promise.all([
        player.attempt(PLACE, body),
        early ?? player.call(WITHDRAW, body),
      ]);

      expect(withdrawn.Tickets).toHaveLength(placed.ok ? 1 : 0);
      return withdrawn.Tickets.length;
    });

    const placedCount = (await Promise.all(races)).reduce((sum, count) => sum + count);
    expect(Number(await player.balance())).toBe(1000 - 10 * placedCount);
  });
});
