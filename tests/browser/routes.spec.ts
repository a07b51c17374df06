import { expect, test } from './fixtures.ts';

test('each address leads to its page', async ({ site, feed, page }) => {
  const { id } = await feed.addMatch({ isLive: true });
  const match = `soccer/testland/test-league/match/${id}`;

  for (const [typed, path, name] of [
    ['/', '/en/live', 'live'],
    ['/en-US/live/', '/en-US/live', 'live'],
    ['/live?btag=friend#top', '/en/live#top', 'live'],
    ['/xx/sport/soccer', '/en/sport/soccer', 'sport'],
    [`/en/live/${match}`, null, 'match'],
    [`/en/live/sport/${match}`, null, 'match'],
    [`/en/sport/${match}`, null, 'match'],
    ['/en/house-rules', null, 'house-rules'],
    [`/en/live/${match}999`, null, 'not-found'],
    ['/en/sport/quidditch', null, 'not-found'],
    ['/en/betslip/combo/1-x', null, 'not-found'],
    ['/nowhere/at-all', '/en/404', 'not-found'],
    ['/en/set-password?token=secret', null, 'not-found'],
  ] as const) {
    await site.open(typed);
    await expect(page.getByRole('main'), typed).toHaveAttribute('data-page', name);
    await expect(page).toHaveURL(site.url + (path ?? typed));
  }
});

test('the sports tree narrows the list, one sport at a time', async ({ site, feed, page }) => {
  await feed.addMatch({ tournament: 'Cup' });
  await feed.addMatch();
  await feed.addMatch({ sport: 'basketball' });
  const rows = page.locator('[data-match-id]');
  const pick = (name: string) =>
    page.getByRole('navigation', { name: 'Sports' }).getByRole('link', { name }).click();
  await site.open();
  await expect(rows).toHaveCount(3);

  await pick('Soccer');
  await expect(rows).toHaveCount(2);
  await pick('Testland');
  await pick('Cup');
  await expect(page).toHaveURL(/\/en\/sport\/soccer\/testland\/cup$/);
  await expect(rows).toHaveText([/Home 1/]);

  await pick('Basketball');
  await expect(page.getByRole('link', { name: 'Cup' })).toHaveCount(0);
  await pick('Basketball');
  await expect(rows).toHaveCount(3);

  await page.setViewportSize({ width: 390, height: 844 });
  await pick('Basketball');
  await expect(rows).toHaveText([/Home 3/]);
});

test('assets are hashed, cached for good and precompressed, and the page is not cached', async ({
  server,
  request,
}) => {
  const html = await request.get(`${server.url}/en/live`);
  expect(html.headers()['cache-control']).toBe('no-cache');

  const [script] = /\/assets\/page-[A-Z0-9]{8}\.js/.exec(await html.text()) ?? [];
  for (const encoding of ['br', 'gzip']) {
    const asset = await request.get(server.url + script, { headers: { 'accept-encoding': encoding } });
    expect(asset.headers()).toMatchObject({
      'content-encoding': encoding,
      'cache-control': expect.stringContaining('immutable'),
    });
  }
  expect((await request.get(`${server.url}/assets/page-OUTDATED.js`)).status()).toBe(404);
});
