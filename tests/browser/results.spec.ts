import type { ScriptedSource } from '#tests/support/scripted-source.ts';
import type { MatchOptions } from '#tests/support/scripted-source-match.ts';
import { expect, PHONE, test } from './fixtures.ts';

const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;

// The browser's clock stands at noon, so that no test straddles a midnight.
const NOON_MS = Math.floor(Date.now() / DAY_MS) * DAY_MS + 12 * HOUR_MS;

test.use({ timezoneId: 'UTC' });
test.beforeEach(({ context }) => context.clock.setSystemTime(NOON_MS));

async function played(feed: ScriptedSource, options: MatchOptions = {}) {
  const match = await feed.addMatch({ startsAtMs: NOON_MS - HOUR_MS, ...options });
  await match.finish(2, 1);
  await match.remove();

  return match;
}

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a result opens with its settled markets, and Back finds the list as it was', async ({
    site,
    feed,
    page,
  }) => {
    const startsAtMs = NOON_MS - DAY_MS;
    const oldest = await played(feed, { startsAtMs, tournament: 'Süper Lig', home: 'Beşiktaş' });
    await Promise.all(
      Array.from({ length: 21 }, () => played(feed, { startsAtMs, tournament: 'Süper Lig' })),
    );
    await played(feed, { startsAtMs, tournament: 'Super Cup' });
    await played(feed, { startsAtMs });
    const rows = page.locator('a[data-match-id]');
    const search = page.getByRole('searchbox', { name: 'Search teams and tournaments' });

    await site.open('/en/sport/results');
    await site.button('See the day before').click();
    await expect(rows).toHaveCount(22);
    await search.fill('SUPER');
    await expect(rows).toHaveCount(21);
    await site.button(/^Super Cup/).click();
    await site.button('Show earlier results').click();
    await expect(rows).toHaveCount(22);

    await rows.last().scrollIntoViewIfNeeded();
    await rows.last().click({ trial: true });
    const top = await page.evaluate(() => window.scrollY);
    expect(top).toBeGreaterThan(500);
    await rows.last().click();

    await expect(page).toHaveURL(`${site.url}/en/sport/results/${oldest.id}`);
    await expect(page.locator(`section[data-match-id="${oldest.id}"]`)).toContainText('2 – 1');
    await expect(page.locator(`[data-market-id="${oldest.spread.id}"] > div`)).toHaveText([
      /^Beşiktaş -0.5\s*Won$/,
      /^Away 1 \+0.5\s*Lost$/,
    ]);

    await page.goBack();
    await expect(search).toHaveValue('SUPER');
    await expect(site.button(/^Super Cup/)).toHaveAttribute('aria-expanded', 'false');
    await expect(rows).toHaveCount(22);
    await expect.poll(() => page.evaluate(() => window.scrollY)).toBe(top);
  });
});

test('results narrow to a sport, favorites, outrights or esports, and follow the timezone', async ({
  site,
  feed,
  page,
}) => {
  await played(feed, { home: 'Early', startsAtMs: NOON_MS - 11 * HOUR_MS });
  await played(feed, { home: 'Netters', sport: 'tennis', tournament: 'Open' });
  await played(feed, { home: 'Title', sport: 'golf', isOutright: true });
  await played(feed, { home: 'Gamers', sport: 'dota-2' });
  const rows = page.locator('a[data-match-id]');
  const narrow = (name: string) =>
    page.getByRole('navigation', { name: 'Show results of' }).getByRole('link', { name }).click();

  await site.open('/en/esports/results');
  await narrow('Dota 2');
  await expect(page).toHaveURL(`${site.url}/en/esports/dota-2/results`);
  await expect(rows).toHaveText([/Gamers/]);

  await site.open('/en/sport/results');
  await expect(rows).toHaveText([/^01:00.*Early/, /Netters/, /Title/]);
  await narrow('Tennis');
  await expect(rows).toHaveText([/Netters/]);
  await site.button('Add to Favorites').click();
  await narrow('Outrights');
  await expect(rows).toHaveText([/Title/]);
  await narrow('Favorites');
  await expect(rows).toHaveText([/Netters/]);
  await narrow('All');

  // Settings reach a tab from another in this way.
  const other = await site.inNewTab('/en/house-rules');
  await other.page.evaluate(() => localStorage.setItem('pitchside.settings.v1', '{"timezone":-3.5}'));
  await expect(rows).toHaveText([/^07:30.*Netters/, /Title/]);
  await page.getByRole('navigation', { name: 'Day' }).getByRole('button').nth(1).click();
  await expect(rows).toHaveText([/^21:30.*Early/]);
});

test('a result that is unknown, still to come or out of reach says so or leads on', async ({
  site,
  feed,
  page,
}) => {
  const live = await feed.addMatch({ isLive: true });
  const over = await played(feed);
  const main = page.getByRole('main');

  await site.open(`/en/sport/results/${live.id}`);
  await expect(main).toHaveAttribute('data-page', 'match');
  await site.open(`/en/sport/results/${over.id + 1}`);
  await expect(main).toContainText('Result not found');

  await page.route('**/api/results/**', (route) => route.abort());
  await site.open(`/en/sport/results/${over.id}`);
  await expect(main).toContainText('This could not be loaded');
  await page.unrouteAll();
  await main.getByRole('button', { name: 'Try again' }).click();
  await expect(main).toContainText('3 settled markets');
  await expect(main).toContainText('Simulated matches');
});
