import { spawnSync } from 'node:child_process';
import { expect, test } from './fixtures.ts';
import { findCutTexts, findLatinTexts, findOverlaps } from './layout-faults.ts';
import { TOURS, takeTour } from './tour.ts';

// LAYOUTS=ko-360,fr-1920 tries others, and keeps a screenshot of each stop in test-results.
const LAYOUTS = (process.env.LAYOUTS ?? 'ru-360').split(',').map((layout) => layout.split('-'));

/** A name from the feed or a provider may be of any length, and ends in an ellipsis. */
const FEED_NAMES =
  /Wolverhampton|Brighton|Albion|Arsenal|Leeds|Fulham|Everton|Premier League|@example|Golden Race/;

const NOT_LATIN = ['ru', 'ko', 'zh', 'cn'];
/** What keeps its spelling in every language. */
const NAMES = new RegExp(
  [
    'Wolverhampton Wanderers|Brighton & Hove|Albion|Arsenal|Leeds|Fulham|Everton|Dota 2',
    'Orchard Bells|Lantern Mine|Comet Drift|Pearl Shallows|Scarab Dunes|CrazyBillions',
    'Pateplay|Pragmatic|7Mojos|Amusnet|Endorphina|Golden Race|Habanero|Leap|Open Box|Rocket|SoftSwiss',
    'Visa|Mastercard|PurplePay|Wirecard|Skrill|Neteller|paysafecard|Papara',
    'Bitcoin( Cash)?|Ethereum|Tether|Litecoin|Dogecoin',
    'English|Français|Deutsch|Português|Español',
    'Pitchside|\\S+@example.com|\\b[0-9a-f]{8}\\b|^node$|cookie|decline|fail',
  ].join('|'),
  'g',
);

test.beforeAll(() => {
  const fonts = String(spawnSync('fc-list', ['Inter']).stdout);
  expect(fonts, 'Widths depend on the font: install Inter (fonts-inter on Debian).').toContain('Inter');
});
test.describe.configure({ timeout: 400_000 });

for (const [language = '', width] of LAYOUTS) {
  test.describe(`no text is cut off, overlapped or left in English in ${language} at ${width} px`, () => {
    test.use({ viewport: { width: Number(width), height: Number(width) < 1024 ? 740 : 1080 } });

    for (const tour of TOURS)
      test(tour, ({ site, feed, server, page }) =>
        takeTour(tour, { site, feed, server }, language, async (name) => {
          const cut = await page.evaluate(findCutTexts);
          expect
            .soft(
              cut.filter((text) => !FEED_NAMES.test(text)),
              name,
            )
            .toEqual([]);

          expect.soft(await page.evaluate(findOverlaps), name).toEqual([]);

          const latin = NOT_LATIN.includes(language) ? await page.evaluate(findLatinTexts) : [];
          expect
            .soft(
              latin.filter((text) => /[a-z]{3}/.test(text.replace(NAMES, ''))),
              name,
            )
            .toEqual([]);

          if (process.env.LAYOUTS)
            await page.screenshot({ path: test.info().outputPath(`${name.replace(/\W+/g, '-')}_.png`) });
        }),
      );
  });
}
