import { MarketType } from '#contract/market.ts';
import { LineResult } from '#core/leg.ts';
import { sourceMarket } from '#tests/support/feed/updates.ts';
import { expectAccessible } from './axe.ts';
import { expect, PHONE, test } from './fixtures.ts';

const pathOf = ({ id }: { id: number }): string => `/en/sport/soccer/testland/test-league/match/${id}`;

test('markets are filtered, folded and cut, stay still under the pointer, and come back as they were', async ({
  site,
  feed,
  page,
}) => {
  const match = await feed.addMatch();
  for (const line of [0.5, 1.5, 2.25, 3.5, 4.5, 5.5]) await match.addLine('total', line);
  const half = await match.addMarket({
    name: 'Half',
    specifications: { Type: MarketType.WINNER_2_WAY, Period: 'first-half' },
    prices: { home: 1.9, away: 1.9 },
    grade: () => ({}),
  });
  const markets = page.locator('[data-market-id]');
  await site.open(pathOf(match));

  await expect(markets).toHaveCount(8);
  await expect(page.locator('[data-main]')).toHaveAttribute('data-market-id', String(match.total.id));
  await expect(site.price(match.spread.oddId('away'))).toContainText('+0.5');
  await site.button('All 7 lines').click();
  await expect(markets).toHaveCount(10);

  const wiggle = await site.button('All').evaluate((chip) => {
    const move = () => chip.dispatchEvent(new PointerEvent('pointermove', { bubbles: true }));
    move();
    return window.setInterval(move, 200);
  });
  const over = site.price(match.total.oddId('over'));
  const place = await over.boundingBox();
  await match.addLine('spread', -1.5);
  await match.winner.settle({ home: LineResult.WIN, draw: LineResult.LOST, away: LineResult.LOST });
  await expect(site.price(match.winner.oddId('home'))).toContainText('Won');
  expect(await over.boundingBox()).toEqual(place);
  await page.evaluate((timer) => clearInterval(timer), wiggle);
  await expect(site.button(/^Settled/)).toHaveAttribute('aria-expanded', 'false');
  await expect(site.price(match.winner.oddId('home'))).toHaveCount(0);

  await site.button('O/U').click();
  await expect(markets).toHaveCount(7);
  await site.button('1st half').click();
  await site.button('Show all markets').click();
  await site.button('Collapse all').click();
  await expect(markets).toHaveCount(0);
  await site.button('1st half · Winner').click();
  await site.button('1st half').click();

  await page.getByRole('main').getByRole('link', { name: 'Test League' }).click();
  await expect(page).toHaveURL(/test-league$/);
  await page.goBack();
  await expect(site.button('1st half')).toHaveAttribute('aria-pressed', 'true');
  await site.button('All periods').click();
  await expect(markets).toHaveAttribute('data-market-id', String(half.id));
});

test('the stage shows periods, the clock and the play, and a stream only once it is started', async ({
  site,
  feed,
  page,
}) => {
  const match = await feed.addMatch({ isLive: true, sport: 'basketball' });
  const board = page.locator(`main [data-match-id="${match.id}"]`);
  const PeriodScores = [
    { HomeScore: 3, AwayScore: 0 },
    { HomeScore: 0, AwayScore: 2 },
  ];
  const info = { Status: 'quarter-2', HomeScore: 3, AwayScore: 2, PeriodScores } as const;
  const clock = { IsClockStarted: true, ClockCorrection: 330_000, ClockRate: 1 };
  await match.setInfo(info);
  await match.report([
    { Kind: 'score', Side: 'home', Period: 'quarter-1', Points: 3 },
    { Kind: 'score', Side: 'away', Period: 'quarter-2', Points: 2 },
  ]);
  await site.open(pathOf(match));

  await expect(board.getByRole('row')).toHaveText(['Q1Q2Score', 'Home 1303', 'Away 1022']);
  await expect(board.getByText('2nd quarter', { exact: true })).toBeVisible();
  await expect(page.getByRole('img', { name: /^Points: 3 to 2\./ })).toBeVisible();
  await match.setInfo({ ...info, ...clock, ClockStartTime: Date.now() - 60_000 });
  await expect(board).toContainText(/06:[2-5]\d/);
  await match.setInfo({ ...info, ...clock, ClockStartTime: Date.now() - 60_000, IsCountDown: true });
  await expect(board).toContainText(/2nd quarter · 04:[0-3]\d/);

  let requests = 0;
  await page.route('**/player', (route) => {
    requests += 1;
    return route.fulfill({ contentType: 'text/html', body: 'On air' });
  });
  await match.setInfo({ ...info, StreamUrl: '/player', StreamType: 'iframe' });
  await expect(site.button('Watch live')).toBeVisible();
  expect(requests).toBe(0);
  await site.button('Watch live').click();
  const frame = page.getByTitle(/^Live stream of/);
  await expect(frame.contentFrame().getByText('On air')).toBeVisible();
  await expect(frame).toHaveAttribute('sandbox', 'allow-scripts');
  expect((await frame.boundingBox())?.width).toBeLessThanOrEqual(500);
  await site.button('Live stream').click();
  await expect(frame).toHaveCount(0);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the chart joins past and live prices, answers a tap and keys, and closes on Back', async ({
    site,
    feed,
    page,
  }) => {
    const match = await feed.addMatch();
    for (const away of [3.5, 4.5]) await match.winner.setPrices({ away });
    await site.open(pathOf(match));
    await site.button('Price history: 1X2').tap();

    const dialog = page.getByRole('dialog', { name: 'Price history' });
    const chart = dialog.getByRole('slider');
    await dialog.getByRole('combobox').selectOption('Away 1');
    await expect(dialog.getByRole('definition')).toHaveText(['4.00', '3.50', '4.50', '4.50']);

    for (const away of [3.2, 3.8]) await match.winner.setPrices({ away });
    await expect(dialog.getByRole('definition')).toHaveText(['4.00', '3.20', '4.50', '3.80']);
    await expect(chart).toHaveAttribute('aria-valuemax', '4');
    await chart.press('ArrowLeft');
    await expect(chart).toHaveAttribute('aria-valuetext', /^3\.20 from \d\d:\d\d:\d\d$/);
    await chart.tap({ position: { x: 5, y: 100 } });
    await expect(chart).toHaveAttribute('aria-valuetext', /^4\.00 /);

    await page.goBack();
    await expect(dialog).toHaveCount(0);
    await expect(page).toHaveURL(site.url + pathOf(match));
  });

  test('runners come favourites first and keep their places, and an ended event leads to its result', async ({
    site,
    feed,
    page,
  }) => {
    const event = await feed.addMatch({ isOutright: true });
    const race = await event.addMarket({
      name: 'Race',
      specifications: { Type: MarketType.RACE_WINNER, Period: 'match' },
      prices: { home: 4, away: 1.5, other: 3 },
      grade: () => ({}),
    });
    const runners = page.locator(`[data-market-id="${race.id}"] [data-odd-id]`);
    await site.open(pathOf(event));

    await expect(runners).toHaveText(['Away 1.50', 'Any other 3.00', 'Home 4.00']);
    await race.setPrices({ home: 1.2, away: 5 });
    await expect(runners).toHaveText(['Away 5.00', 'Any other 3.00', 'Home 1.20']);
    await site.button('Sort by current price').tap();
    await expect(runners).toHaveText(['Home 1.20', 'Any other 3.00', 'Away 5.00']);

    const outcomes = [{ key: 'home', title: 'Fox', oldPrice: 1100 }];
    await feed.send({
      kind: 'market',
      matchKey: event.key,
      market: sourceMarket('Race', { outcomes, winners: 0 }),
    });
    await expect(runners.locator('s')).toHaveText('1.10');
    await expect(runners).toHaveAccessibleDescription(/1\.20, boosted from 1\.10$/);
    await expectAccessible(page, 'a boosted price');

    await page.goto('about:blank');
    await event.finish(1, 0);
    await event.remove();
    await site.open(pathOf(event));
    await expect(page).toHaveURL(`${site.url}/en/sport/results/${event.id}`);
  });
});
