import { deployStaticSite } from '#tests/support/static-site.ts';
import { startTransportFilter } from '#tests/support/transport-filter.ts';
import { expect, test } from './fixtures.ts';
import { Site } from './site.ts';

test('static files on one origin bet through a backend on another, on every transport', async ({
  site: { page },
  feed,
  server,
}) => {
  const files = await deployStaticSite();
  const filter = await startTransportFilter(server.url);
  page.on('close', () => void Promise.all([files.stop(), filter.stop()]));

  // To a browser another port is the same site, and another host name is not.
  const sameSite = new Site(page, files.url);
  const crossSite = new Site(page, files.url.replace('127.0.0.1', 'localhost'));
  await server.restart({ config: { allowedOrigins: [sameSite.url, `${crossSite.url}/`] } });
  const match = await feed.addMatch();

  async function signIn(site: Site): Promise<void> {
    await page.getByRole('banner').getByRole('button', { name: 'Sign in' }).click();
    await site.button('Use the demo account').click();
  }

  async function bet(site: Site, price: number, balanceAfter: string): Promise<void> {
    await match.winner.setPrices({ home: price });
    await expect(site.price(match.winner.oddId('home'))).toContainText(price.toFixed(2));
    await site.pick(match.winner.oddId('home'));
    await site.field('Stake').fill('10');
    await site.place();
    await expect(site.balance).toHaveText(balanceAfter);
  }

  await files.point('api', server.url);
  await sameSite.open();
  await signIn(sameSite);
  await bet(sameSite, 1.95, '990.00 EUR');

  await files.point('hub', `${filter.url}/hub`);
  await crossSite.open();
  await signIn(crossSite);
  await bet(crossSite, 1.9, '980.00 EUR');
  expect(filter.state).toMatchObject({ streams: 1, polls: 0 });

  filter.state.allowsStreams = false;
  await crossSite.open();
  await bet(crossSite, 1.8, '970.00 EUR');
  expect(filter.state.polls).toBeGreaterThan(1);

  // Only the hub's user channel can bring this news.
  await match.finish(1, 0);
  await expect(crossSite.balance).toHaveText('1,026.50 EUR');

  await crossSite.balance.click();
  await crossSite.button('Sign out').click();
  await expect
    .poll(async () => (await page.context().cookies()).map(({ sameSite }) => sameSite))
    .toEqual(['Lax']);
});

test('a bad address in index.html is named on the page', async ({ page }) => {
  const files = await deployStaticSite();
  page.on('close', files.stop);

  await files.point('hub', 'feed.example/hub');
  await page.goto(files.url);
  await expect(page.locator('body')).toContainText('pitchside-hub: "feed.example/hub" is not an address');
});
