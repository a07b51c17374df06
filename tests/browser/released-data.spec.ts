import { writeFeedDatabase } from '#tests/support/released/browser-data.ts';
import { readRelease, VERSIONS } from '#tests/support/released/release.ts';
import { startTransportFilter } from '#tests/support/transport-filter.ts';
import { expect, test } from './fixtures.ts';

for (const version of VERSIONS) {
  test(`a browser that last ran ${version} still has its slip, settings, pins and prices`, async ({
    site,
    page,
    server,
  }) => {
    const { browser, expected } = readRelease(version);
    const { matchId, oddId, price, stake } = expected.shown;

    // Without a hub, whatever shows has come from storage.
    const proxy = await startTransportFilter(server.url);
    proxy.state.isHubDown = true;
    await page.route('**/api/betslip/**', (route) => route.abort());

    await page.goto(`${proxy.url}/favicon.svg`);
    await page.evaluate((items) => void Object.assign(localStorage, items), browser.localStorage);
    await page.evaluate(writeFeedDatabase, browser.feed);
    await page.goto(`${proxy.url}/en/sport`);

    await expect(page.locator('html')).toHaveAttribute('data-theme', 'light');
    await expect(site.match({ id: matchId }).locator(`[data-odd-id="${oddId}"]`)).toContainText(
      String(price / 1000),
    );
    await expect(
      site.match({ id: matchId }).getByRole('button', { name: 'Unpin from multi-view' }),
    ).toBeAttached();
    await site.tab('Betslip');
    await expect(site.selections).toContainText(['Harbour Town']);
    await expect(site.field('Stake')).toHaveValue(stake);
    proxy.stop();
  });
}
