import type { ScriptedSource } from '#tests/support/scripted-source.ts';
import { expect, test } from './fixtures.ts';
import type { Site } from './site.ts';

/** Three matches, picked as home at 2.00, draw at 3.00 and away at 4.00. */
async function pickThree(site: Site, feed: ScriptedSource) {
  const matches = [await feed.addMatch(), await feed.addMatch(), await feed.addMatch()] as const;
  await site.open();
  await site.pick(
    matches[0].winner.oddId('home'),
    matches[1].winner.oddId('draw'),
    matches[2].winner.oddId('away'),
  );

  return async (...wins: [boolean, boolean, boolean]) => {
    await matches[0].finish(wins[0] ? 1 : 0, 0);
    await matches[1].finish(wins[1] ? 0 : 1, 0);
    await matches[2].finish(0, wins[2] ? 1 : 0);
  };
}

test.beforeEach(({ player }) => expect(player.id).toBeGreaterThan(0));

test('singles, each at its own stake', async ({ site, feed }) => {
  const finish = await pickThree(site, feed);
  await site.field('Stake on each').fill('10');
  await site.field('Stake on Draw').fill('5');
  await expect(site.figure('Total stake, 3 lines')).toHaveText('25.00 EUR');
  await expect(site.figure('Least return')).toHaveText('15.00 EUR');
  await expect(site.figure('Greatest return')).toHaveText('75.00 EUR');

  await site.place();
  await expect(site.tickets).toHaveCount(3);
  await finish(true, true, false);
  await expect(site.balance).toHaveText('1,010.00 EUR');
});

test('a combo, whose line and bonus add up to its payout', async ({ site, feed }) => {
  const finish = await pickThree(site, feed);
  await site.tab('Combo');
  await site.button('10').click();
  await expect(site.figure('Accumulator bonus, 5%')).toHaveText('11.50 EUR');

  await site.place();
  await finish(true, true, true);
  await expect(site.balance).toHaveText('1,241.50 EUR');
  await site.tab('History');
  await site.button('How it adds up').click();
  await expect(site.panel.locator('td:last-child')).toHaveText(['240.00', '11.50', '251.50']);
});

test('a system with a banker, two sizes and a what-if', async ({ site, feed }) => {
  const finish = await pickThree(site, feed);
  await site.tab('System');
  await site.field('Trixie').fill('1');
  await expect(site.figure('Greatest return')).toHaveText('50.00 EUR');

  await site.selections.first().getByLabel('Banker').check();
  await site.field('1 of 2 + banker').fill('2');
  await expect(site.figure('Total stake, 3 lines')).toHaveText('5.00 EUR');
  await site.button('Lines and what-if').click();
  await site.panel.getByRole('combobox', { name: 'Away 3' }).selectOption('Lost');
  await expect(site.panel.locator('td:last-child')).toHaveText(['12.00', '0.00', '0.00', '12.00']);

  await site.place();
  await finish(true, true, false);
  await expect(site.balance).toHaveText('1,007.00 EUR');
});

test('an if-bet, in the order that the player gave', async ({ site, feed }) => {
  const finish = await pickThree(site, feed);
  await site.tab('If-bet');
  await site.button('Move Away 3 up').click();
  await site.field('Stake').fill('10');

  await site.place();
  await finish(true, false, true);
  // The stake back, 10 and 30 won, 10 lost. In the first order the chain would have ended before the 30.
  await expect(site.balance).toHaveText('1,030.00 EUR');
});

test('a reverse', async ({ site, feed }) => {
  const finish = await pickThree(site, feed);
  await site.tab('Reverse');
  await site.field('Stake on each').fill('10');
  await expect(site.figure('Total stake, 6 lines')).toHaveText('60.00 EUR');

  await site.place();
  await finish(true, true, false);
  // 40 in each order of the winners, 10 and 20 where a winner goes first, nothing where the loser does.
  await expect(site.balance).toHaveText('1,050.00 EUR');
});

test('a teaser, which wins only on its moved lines', async ({ site, feed, page }) => {
  const first = await feed.addMatch({ sport: 'basketball' });
  const second = await feed.addMatch({ sport: 'basketball' });
  await site.open();
  await site.pick(first.spread.oddId('home'));
  await page.locator(`[data-match-id="${second.id}"] a`).click();
  await site.pick(second.total.oddId('over'));

  await site.tab('Teaser');
  await page.getByRole('radio', { name: '5', exact: true }).check();
  await expect(site.selections.locator('strong')).toHaveText(['Home 1 -0.5', 'Over 205.5']);
  await site.field('Stake').fill('13');
  await expect(site.figure('Potential return')).toHaveText('23.00 EUR');

  await site.place();
  await first.finish(101, 100);
  await second.finish(103, 103);
  await expect(site.balance).toHaveText('1,010.00 EUR');
});

test('a free bet pays its winnings, and insurance its cover', async ({ site, feed, page }) => {
  const match = await feed.addMatch();
  await site.open();
  await site.pick(match.winner.oddId('draw'));
  await page.getByLabel('Use my free bet of 5.00 EUR').check();
  await expect(site.figure('Potential return')).toHaveText('10.00 EUR');
  await site.place();

  await site.pick(match.winner.oddId('home'));
  await expect(page.getByLabel(/free bet/)).toHaveCount(0);
  await site.field('Stake').fill('20');
  await page.getByLabel('Insure this bet').check();
  await site.field('Insurance cover').fill('8');
  await expect(site.figure('Insurance premium')).toHaveText('4.20 EUR');
  await site.place();
  await expect(site.balance).toHaveText('975.80 EUR');

  await match.finish(0, 0);
  await expect(site.balance).toHaveText('993.80 EUR');
});

test('insurance that costs more than the bet can win says so', async ({ site, feed, player: _, page }) => {
  const match = await feed.addMatch({ sport: 'basketball', prices: { home: 1.04, away: 12 } });
  const warning = page.getByText('the premium takes all that this bet can win');
  await site.open();
  await site.pick(match.winner.oddId('home'));
  await site.field('Stake').fill('7');
  await page.getByLabel('Insure this bet').check();
  await expect(warning).toBeVisible();

  await site.field('Insurance cover').fill('2');
  await expect(warning).toHaveCount(0);
});
