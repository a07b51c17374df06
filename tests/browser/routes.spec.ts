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
