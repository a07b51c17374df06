import { expect, PHONE, test } from './fixtures.ts';

test.use({ ...PHONE, viewport: { width: 360, height: 740 }, config: { payments: { sandboxStepMs: 20 } } });

test('in German, 10,50 is deposited and staked, and 1.000 is not guessed at', async ({
  site,
  feed,
  page,
  player: _,
}) => {
  const match = await feed.addMatch();
  await match.winner.setPrices({ home: 2 });

  await site.open('/de/deposit');
  await expect(page.locator('html')).toHaveAttribute('lang', 'de-DE');
  await expect(page.locator('dialog nav [aria-current=page]')).toBeInViewport({ ratio: 1 });

  const form = page.locator('[data-account-tab] form').first();
  const amount = form.getByLabel('Betrag', { exact: true });
  await site.button('Skrill').click();
  await form.getByRole('checkbox').check();
  await amount.fill('1.000');
  await form.locator('[type=submit]').click();
  await expect(amount).toHaveAccessibleDescription(/auf zwei Arten/);
  await expect(amount).toHaveValue('1.000');

  await amount.fill('10,50');
  await form.locator('[type=submit]').click();
  const [hosted] = await Promise.all([
    page.waitForEvent('popup'),
    page.getByRole('dialog', { name: 'Zahlungsvorgang' }).getByRole('link').click(),
  ]);
  await hosted.locator('html[lang=de-DE] button[value=approve]').click();
  await expect(page.getByText('10,50 EUR wurden Ihnen gutgeschrieben.')).toBeVisible();
  await hosted.close();

  await site.open('/de/sport');
  await expect(site.balance).toHaveText('1.010,50 EUR');
  await site.pick(match.winner.oddId('home'));
  await page
    .getByRole('navigation')
    .getByRole('button', { name: /Schein/ })
    .click();
  await site.field('Einsatz').fill('10,50');
  await page.getByRole('button', { name: 'Wette abgeben · 10,50 EUR' }).click();
  await expect(site.balance).toHaveText('1.000,00 EUR');
});
