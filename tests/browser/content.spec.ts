import { expect, PHONE, test } from './fixtures.ts';

test('a reader goes from the footer through the help pages and the blog, and the head follows', async ({
  site,
  page,
}) => {
  const main = page.getByRole('main');
  const canonical = page.locator('link[rel="canonical"]');
  await site.open('/en/sport/soccer');
  await site.expectTitle('Soccer betting odds');
  // A screen reader says the first page's title by itself.
  const announcement = page.locator('[aria-live][data-page-title]');
  await expect(announcement).toBeEmpty();

  let loads = 0;
  page.on('load', () => loads++);

  await page.getByRole('contentinfo').getByRole('link', { name: 'Terms and conditions' }).click();
  await expect(main).toContainText('This is a template');
  await main.getByRole('link', { name: 'payment methods' }).click();
  await expect(main.getByRole('table', { name: 'Deposits' })).toContainText(/Skrill.?10\.00.*50,000\.00/);
  await expect(canonical).toHaveAttribute('href', `${site.url}/en/payment-methods`);

  await main.getByRole('link', { name: 'questions about payments' }).click();
  await site.expectTitle('Payments – Frequently asked questions');
  await expect(announcement).toHaveText(await page.title());
  await expect(main.locator('summary')).toHaveCount(4);
  await main.getByRole('searchbox').fill('no such words');
  await expect(main).toContainText('No answer found');
  await main.getByRole('searchbox').fill('TEASERS');
  await main.getByRole('link', { name: 'cashout' }).click();

  await expect(main.getByRole('heading', { level: 1 })).toHaveText('How a cashout is priced');
  await expect(page.locator('meta[property="og:type"]')).toHaveAttribute('content', 'article');
  await expect(page.locator('link[hreflang="ko-KR"]')).toHaveAttribute(
    'href',
    `${site.url}/ko/blog/live-betting/how-cashout-is-priced`,
  );

  await main.getByRole('link', { name: 'Blog', exact: true }).click();
  const categories = main.getByRole('navigation', { name: 'Categories' });
  await expect(categories.locator('[aria-current]')).toHaveText('All6');
  await categories.getByRole('link', { name: 'Live betting' }).click();
  await expect(main.getByRole('listitem')).toHaveCount(2);
  await expect(page.locator('meta[name="description"]')).toHaveAttribute(
    'content',
    /while a match is in play/,
  );

  await page.goBack();
  await site.expectTitle('Blog');
  expect(loads).toBe(0);

  for (const path of ['/blog/none', '/blog/live-betting/none', '/frequently-asked-questions/none']) {
    await site.open(`/en${path}`);
    await expect(main, path).toHaveAttribute('data-page', 'not-found');
  }
});

test.describe('on a phone', () => {
  // Without the content policy, which would hide a fault of the sanitiser.
  test.use({
    ...PHONE,
    viewport: { width: 360, height: 740 },
    config: { security: { contentPolicy: false } },
  });

  test("another backend's failure is retried, its HTML is disarmed, and its language is marked", async ({
    site,
    page,
  }) => {
    const main = page.getByRole('main');
    const view = '**/api/localization/translatedview?*';
    await page.route(view, (route) => route.abort());
    await site.open('/en/privacy-policy');
    await expect(main).toContainText('This could not be loaded');

    const Html = `<p onclick="a()" style="color:red">Hallo</p><script>a()</script><a href="javascript:a()">x</a><form></form>`;
    await page.route(view, (route) => route.fulfill({ json: { Title: 'Titel', Html, Language: 'de-DE' } }));
    await site.button('Try again').click();
    await expect(main).toContainText('not been translated');
    expect(await main.locator('div[lang="de-DE"]').innerHTML()).toBe('<p>Hallo</p><a>x</a>');

    await page.unroute(view);
    for (const path of ['cookies-policy', 'payment-methods', 'blog/betting-basics/asian-handicaps']) {
      await site.open(`/en/${path}`);
      await expect(main.getByRole('table').first()).toBeVisible();
      expect(await page.evaluate(() => document.body.scrollWidth), path).toBe(360);
    }
  });
});
