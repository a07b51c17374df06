import { expect, PHONE, test } from './fixtures.ts';

const HOUR_MS = 3_600_000;

test('the sidebar expands one sport at a time, and Back finds the page as it was left', async ({
  site,
  feed,
  page,
}) => {
  const cup = await feed.addMatch({ tournament: 'Cup' });
  const league = [];
  for (let count = 0; count < 20; count += 1) league.push(await feed.addMatch());
  const hoops = await feed.addMatch({ sport: 'basketball', category: 'Coast' });
  const sidebar = page.getByRole('navigation', { name: 'Sports' });
  const branch = (name: string) => sidebar.getByRole('link', { name: new RegExp(`^${name} \\d`) });
  await site.open();

  for (const name of ['Soccer', 'Testland', 'Cup']) await branch(name).click();
  await expect(page).toHaveURL(/\/en\/sport\/soccer\/testland\/cup$/);
  await site.expectListed(cup);

  await branch('Basketball').click();
  await site.expectListed(hoops);
  await expect(branch('Testland')).toHaveCount(0);
  await branch('Basketball').click();
  await expect(branch('Coast')).toHaveCount(0);
  await site.expectListed(hoops);

  await page.goBack();
  await expect(branch('Cup')).toHaveAttribute('aria-current', 'page');

  await branch('Soccer').click();
  const cupHeading = page.getByRole('main').getByRole('button', { name: /^Cup/ });
  await cupHeading.click();
  await expect(site.match(cup)).toHaveCount(0);
  await page.evaluate(() => window.scrollTo(0, 300));
  await site
    .match(league[8] ?? cup)
    .getByRole('link')
    .click();
  await expect(page.getByRole('main')).toHaveAttribute('data-page', 'match');
  await expect(page.getByRole('main')).toBeFocused();

  await page.goBack();
  await expect.poll(() => page.evaluate(() => window.scrollY)).toBe(300);
  await expect(cupHeading).toHaveAttribute('aria-expanded', 'false');

  await page.getByRole('button', { name: 'Add to Favorites' }).first().click();
  await site.open('/en/sport/favorites');
  await site.expectListed(cup);
  await site.button('Remove from Favorites').click();
  await expect(page.getByRole('main')).toContainText('No favorites yet');
});

test('each setting applies at once, and is kept', async ({ site, feed, page }) => {
  const startsAtMs = Date.now() + 5 * HOUR_MS;
  const later = await feed.addMatch({ tournament: 'Cup', startsAtMs });
  const sooner = await feed.addMatch({ home: 'Ajax', away: 'PSV' });
  const live = await feed.addMatch({ isLive: true });
  const choose = (group: string, name: string) =>
    site.panel.getByRole('group', { name: group }).getByRole('radio', { name, exact: true }).check();
  await site.open();
  await site.expectListed(later, sooner);
  await site.button('View settings').click();

  await choose('Sort matches by', 'Time');
  await site.expectListed(sooner, later);

  await site.panel.getByLabel('Timezone').selectOption({ label: 'UTC+05:45' });
  const time = new Date(startsAtMs + 5.75 * HOUR_MS).toISOString().slice(11, 16);
  await expect(site.match(later).locator('time')).toContainText(time);

  await choose('Matches starting within', '3 hours');
  await site.expectListed(sooner);
  await choose('Lines in a table', 'Single line');
  await expect(site.match(sooner)).toContainText('Ajax v PSV');
  await choose('View format', 'Cards');
  await expect(site.match(sooner)).toContainText('Testland · Test League');
  await choose('View format', 'Korean');
  await choose('Odds format', 'Fractional');
  await expect(site.price(sooner.spread.oddId('away'))).toHaveText(/^PSV \+0\.5.*9\/10$/);

  await page.reload();
  await expect(site.price(sooner.spread.oddId('away'))).toHaveText(/^PSV \+0\.5.*9\/10$/);
  await site.expectListed(sooner);
  await site.button('Show all').click();
  await site.expectListed(sooner, later);
  await expect(site.match(later).locator('time')).toContainText(time);

  await site.button('View settings').click();
  await choose('Sport pages show', 'Live');
  await site.expectListed(live);
});

for (const path of ['/esports', '/sport/top-tournaments', '/sport/koreanView']) {
  test(`the sidebar's Today narrows ${path}, which says so`, async ({ site, feed, page }) => {
    const league = { sport: path === '/esports' ? 'dota-2' : 'soccer', isTop: true };
    const today = await feed.addMatch({ ...league, startsAtMs: Date.now() });
    const later = await feed.addMatch({ ...league, startsAtMs: Date.now() + 48 * HOUR_MS });
    await site.open(`/en${path}`);
    await site.expectListed(today, later);

    await page.getByRole('radio', { name: 'Today' }).check();
    await site.expectListed(today);

    await site.button('Show all').click();
    await site.expectListed(today, later);
    await expect(page.getByRole('radio', { name: 'All matches' })).toBeChecked();
  });
}

test('the schedule pages through a day, by sport or live only; esports narrow by league', async ({
  site,
  feed,
  page,
}) => {
  const startsAtMs = Date.now() + 48 * HOUR_MS;
  const soccer = [];
  for (let count = 0; count < 20; count += 1) soccer.push(await feed.addMatch({ startsAtMs }));
  const major = await feed.addMatch({ sport: 'dota-2', tournament: 'Major', startsAtMs });
  const minor = await feed.addMatch({ sport: 'dota-2', tournament: 'Minor', startsAtMs });
  const live = await feed.addMatch({ isLive: true });
  await page.addInitScript(() => localStorage.setItem('pitchside.settings.v1', '{"timezone":0}'));
  await site.open('/en/sport/schedule');
  await site.expectListed(live);

  await page.getByRole('navigation', { name: 'Day' }).getByRole('button').nth(2).click();
  await expect(page.getByRole('main')).toContainText('22 matches');
  await site.button('Next').click();
  await site.expectListed(major, minor);
  await site.match(major).getByRole('link').click();
  await page.goBack();
  await expect(page.getByRole('main')).toContainText('Page 2 of 2');

  await page.getByRole('combobox', { name: 'Sport' }).selectOption('soccer');
  await expect(page.getByRole('main')).toContainText('20 matches');
  await page.getByLabel('Live only').check();
  await site.expectListed(live);

  await site.open('/en/esports/dota-2');
  await page.getByRole('navigation', { name: 'Leagues' }).getByRole('button', { name: 'Minor' }).click();
  await site.expectListed(minor);
  await site.button('All leagues').click();
  await site.expectListed(major, minor);

  const leagues = page.getByRole('navigation', { name: 'Leagues' }).getByRole('button');
  await expect(leagues).toHaveText(['All leagues', 'Major 1', 'Minor 1']);
  await page.getByRole('radio', { name: 'Today' }).check();
  await expect(leagues).toHaveText(['All leagues', 'Major 0', 'Minor 0']);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the menu and the search lead to a match, and Back retraces the way', async ({ site, feed, page }) => {
    const bayern = await feed.addMatch({ home: 'Bayern München', category: 'Germany' });
    const other = await feed.addMatch({ isLive: true });
    const hoops = await feed.addMatch({ sport: 'basketball', category: 'Coast' });
    const menu = page.getByRole('dialog', { name: 'Menu' });
    await site.open('/en');

    await site.button('Menu').tap();
    await menu.getByRole('link', { name: /^Basketball/ }).tap();
    await menu.getByRole('link', { name: /^Coast/ }).tap();
    await expect(menu).toHaveCount(0);
    await site.expectListed(hoops);
    await page.goBack();
    await expect(page).toHaveURL(/\/sport\/basketball$/);
    await expect(menu).toHaveCount(0);

    await site.button('Search').tap();
    const box = page.getByRole('searchbox');
    await expect(box).toBeFocused();
    await box.fill('m');
    await expect(site.button('Clear search')).toHaveCount(0);
    await box.fill('MUNCHEN');
    await site.expectListed(bayern);
    await site.match(bayern).getByRole('link').tap();
    await page.goBack();
    await site.expectListed(bayern);
    await page.reload();
    await expect(box).toHaveValue('MUNCHEN');

    await box.fill('testland soc');
    await site.expectListed(other);
    await box.fill('<b>none</b>');
    await expect(page.getByRole('main')).toContainText('Nothing found for “<b>none</b>”');
    await site.button('Clear search').tap();
    await expect(page.getByRole('main')).toContainText('Find a match');
  });
});

test('the cube on the home page turns from one live match to the next', async ({ site, feed, page }) => {
  const first = await feed.addMatch({ isLive: true });
  const second = await feed.addMatch({ isLive: true });
  const front = page.getByRole('region', { name: 'Live games' }).locator(':not([inert]) > [data-match-id]');
  await site.open('/en');

  for (const match of [first, second, first]) {
    await expect(front).toHaveAttribute('data-match-id', String(match.id));
    await site.button('Next match').click();
  }
  await front.locator('[data-odd-id]').first().click();
  await expect(site.selections).toContainText('Home 2');
});

test('a narrow row keeps the start of the word that tells two sides apart', async ({ site, feed, page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  const match = await feed.addMatch({ isLive: true, home: 'Manchester United', away: 'Manchester City' });
  await site.open('/en/live');
  await expect(site.match(match)).toContainText('Manchester United');

  for (const word of ['United', 'City'])
    await expect(site.match(match).getByText(word, { exact: true })).toBeInViewport({ ratio: 1 });
});
