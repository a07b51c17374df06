import { test } from './casino-fixtures.ts';
import { expect, PHONE } from './fixtures.ts';

const ALL = ['Bells', 'Coins', 'Moon', 'Cards', 'Gem Café', 'Wheel', 'Up'];
const SLOTS = ['Bells', 'Coins', 'Moon', 'Gem Café'];

test.use({ casinoSettings: { topGames: ['rocket/up', 'netent/moon'] } });

test('nothing of the casino is loaded until it is opened, and then every address shows its games', async ({
  site,
  lobby,
  page,
  player: _,
}) => {
  const files: Promise<string>[] = [];
  const calls: string[] = [];
  page.on('response', (response) => {
    if (/\/assets\/(?!worker)/.test(response.url())) files.push(response.text());
    else calls.push(new URL(response.url()).pathname);
  });
  const traces = async () => {
    const loaded = (await Promise.all(files)).join() + calls.join();
    return ['allow-scripts', 'SoftSwissCasino', 'Recently Played', 'data-banner', 'mysteryjackpots'].filter(
      (mark) => loaded.includes(mark),
    );
  };

  await site.open('/en/sport');
  await expect(site.balance).toBeVisible();
  for (const [path, name] of [
    ['/live', 'live'],
    ['/esports', 'esports'],
    ['', 'home'],
  ]) {
    await lobby.go(path);
    await expect(lobby.main).toHaveAttribute('data-page', name);
  }
  await expect(site.panel).toBeVisible();
  await expect(page.getByRole('tab', { name: 'Prematch' })).toBeVisible();
  expect(await traces()).toEqual([]);

  await lobby.main.getByRole('link', { name: 'Slots' }).click();
  await lobby.expectGames(SLOTS);
  expect(await traces()).toHaveLength(5);

  // Abroad is closed to the player's country, and Ball is Pragmatic Live's, without Evolution.
  const menu = page.getByRole('navigation', { name: 'Casino menu' });
  await expect(menu.getByRole('link')).toHaveText([
    ...['Lobby', 'All Games 7', 'Slots 4', 'Crash 1', 'Top Rated Games 7', 'Table Games 2'],
    ...[
      'All Games 2',
      'Roulette 2',
      'Providers 7',
      'Favorites',
      'Recently Played',
      'Mystery Jackpots',
      'Multi-view',
    ],
  ]);

  for (const [path, name, title, content] of [
    ['/casino', 'casino', 'Online casino', 'Provider jackpots'],
    ['/casino/all', 'casino-games', 'All Games – online casino', ALL],
    ['/casino/all/blackjack', 'casino-games', 'Blackjack – online casino', ['Cards']],
    ['/casino/card', 'casino-games', 'Table Games – online casino', ['Cards', 'Wheel']],
    [
      '/casino/top-games',
      'casino-games',
      'Top Rated Games – online casino',
      ['Up', 'Moon', 'Bells', 'Coins', 'Cards', 'Gem Café', 'Wheel'],
    ],
    [
      '/casino/popular',
      'casino-games',
      'Popular – online casino',
      ['Bells', 'Wheel', 'Coins', 'Moon', 'Gem Café'],
    ],
    ['/casino/all/bingo', 'casino-games', 'Bingo – online casino', 'No games in Bingo'],
    ['/casino/recent', 'casino-games', 'Recently Played – online casino', 'Nothing played yet'],
    ['/casino/favorites', 'casino-games', 'Favorites – online casino', 'No favorites yet'],
    ['/live-casino', 'live-casino', 'Live casino', ['Wheel', 'Ball']],
    ['/casino/live-casino/baccarat', 'live-casino', 'Baccarat – live casino', 'No games in Live Baccarat'],
    [
      '/casino/providers',
      'casino-providers',
      'Game providers',
      'Pateplay 1 gameHacksaw 1 gameNetEnt 2 gamesBGaming',
    ],
    ['/casino/providers/pateplay', 'casino-provider', 'Pateplay games', ['Bells']],
    ['/table-game/bgaming/Gems', 'casino-game', 'Play Gem Café', '96.50%'],
    ['/live-casino-game/ezugi/wheel', 'casino-game', 'Play Wheel', 'Play for real'],
    ['/table-game/hacksaw/abroad', 'casino-game', 'Play Abroad', 'not offered in your country'],
    ['/mystery-jackpots', 'mystery-jackpots', 'Mystery jackpots', 'No jackpot has been won yet'],
    ['/casino/nonsense', 'not-found', 'Page not found', 'Page not found'],
  ] as const) {
    await test.step(path, async () => {
      await lobby.go(path);
      await site.expectTitle(title);
      await expect(lobby.main).toHaveAttribute('data-page', name);
      await (typeof content === 'string'
        ? expect(lobby.main).toContainText(content)
        : lobby.expectGames([...content]));
    });
  }

  await test.step('search and providers', async () => {
    await menu.getByRole('link', { name: 'All Games 7' }).click();
    await page.getByRole('searchbox').fill('c');
    await expect(site.button('Clear search')).toBeHidden();
    await lobby.expectGames(ALL);
    await page.getByRole('searchbox').fill('CAFE');
    await lobby.expectGames(['Gem Café']);
    await site.button('Clear search').click();

    await site.button('Providers').click();
    for (const name of ['NetEnt 2', 'Pateplay 1']) await page.getByRole('checkbox', { name }).check();
    await site.button('Show 3 games').click();
    await expect(page.getByRole('dialog')).toBeHidden();
    await menu.getByRole('link', { name: 'Slots' }).click();
    await lobby.expectGames(['Bells', 'Moon']);
    await site.button('Clear').click();
    await lobby.expectGames(SLOTS);
  });

  await test.step('favourites are shared by tabs, and recents are not', async () => {
    await lobby.main.getByRole('button', { name: 'Moon NetEnt' }).focus();
    await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    await lobby.start('Bells', 'Play demo');
    await site.tab('Recent 1');
    await lobby.expectGames(['Bells'], page.getByRole('tabpanel'));

    const other = await site.inNewTab('/en/casino/favorites');
    await lobby.expectGames(['Moon'], other.page.getByRole('main'));
    await expect(other.page.getByRole('tab')).toHaveText(['Recent', 'Popular', 'Favorites1']);
  });
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a failing or slow provider leaves the rest working, a long list mounts few tiles, and slow mode fetches no picture', async ({
    site,
    lobby,
    page,
    providers,
  }) => {
    const { softswiss, patePlay, pragmatic } = providers;
    const many = Array.from({ length: 600 }, (_, number) => ({
      identifier: `g${number}`,
      title: `Filler ${number}`,
      imageUrl: `${site.url}/favicon.svg?game=${number}`,
    }));
    softswiss.games = many;
    patePlay.health = 'failing';
    pragmatic.health = 'silent';
    const pictures: string[] = [];
    page.on('request', (request) => request.url().includes('?game=') && pictures.push(request.url()));

    await site.open('/en/casino/all');
    await expect(lobby.main).toContainText(/Still waiting for games from Pragmatic\..*601 games/);
    await expect(lobby.main).toContainText('Games from Pateplay are unavailable');
    patePlay.health = 'up';
    // The server answers from its cache, and refreshes that behind the answer.
    await expect(async () => {
      await site
        .button('Try again')
        .click({ timeout: 1000 })
        .catch(() => {});
      await expect(lobby.main).toContainText('602 games', { timeout: 500 });
    }).toPass();
    await expect(lobby.main.locator('img').first()).toBeVisible();
    expect(await page.evaluate(() => document.body.scrollWidth)).toBeLessThanOrEqual(PHONE.viewport.width);

    await site.button('Menu').click();
    await page.getByLabel('Slow connection').check();
    await page.goBack();
    pictures.length = 0;
    await page.evaluate(() => window.scrollTo(0, document.body.scrollHeight));
    await expect(lobby.main.getByText('Filler 599')).toBeVisible();
    expect(await lobby.main.locator('[data-game]').count()).toBeLessThan(40);
    expect(pictures).toEqual([]);

    await page.getByRole('link', { name: 'Casino', exact: true }).click();
    await expect(lobby.main.getByRole('heading', { name: 'All Games' })).toBeVisible();
    await expect(page.locator('[data-jackpot]')).toHaveCount(0);
    await site.button('Search').click();
    await expect(page.getByRole('searchbox')).toBeFocused();
  });
});
