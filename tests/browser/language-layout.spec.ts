import { spawnSync } from 'node:child_process';
import { expect, test } from './fixtures.ts';
import { TOURS, takeTour } from './tour.ts';

// LAYOUTS=ko-360,fr-1920 tries others, and keeps a screenshot of each stop in test-results.
const LAYOUTS = (process.env.LAYOUTS ?? 'ru-360').split(',').map((layout) => layout.split('-'));

/** A name from the feed or a provider may be of any length, and ends in an ellipsis. */
const FEED_NAMES = /Wolverhampton|Brighton|Arsenal|Leeds|Fulham|Everton|Premier League|@example|Golden Race/;

test.beforeAll(() => {
  const fonts = String(spawnSync('fc-list', ['Inter']).stdout);
  expect(fonts, 'Widths depend on the font: install Inter (fonts-inter on Debian).').toContain('Inter');
});
test.describe.configure({ timeout: 400_000 });

/** The texts that a box cuts off, that spill out of their control, or that break within a word. It runs in the page. */
function findCutTexts(): string[] {
  const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  const cut = document.body.scrollWidth > innerWidth ? ['The page is wider than the screen'] : [];

  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const parent = node.parentElement;
    if (
      !node.textContent?.trim() ||
      !parent?.checkVisibility({ opacityProperty: true, visibilityProperty: true })
    )
      continue;

    const breaksWords = getComputedStyle(parent).hyphens !== 'auto';
    for (const word of breaksWords ? node.textContent.matchAll(/[\p{sc=Latin}\p{sc=Cyrillic}]{4,}/gu) : []) {
      range.setStart(node, word.index);
      range.setEnd(node, word.index + word[0].length);
      if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1)
        cut.push(`${word[0]} is broken`);
    }

    range.selectNodeContents(node);
    const text = range.getBoundingClientRect();

    for (let box: Element | null = parent; box && box !== scope; box = box.parentElement) {
      const { overflowX, display } = getComputedStyle(box);
      const { left, right, bottom, width } = box.getBoundingClientRect();
      // Text for screen readers, or a badge that steps aside whole.
      const isOutOfSight = display !== 'contents' && (width <= 6 || text.top >= bottom);
      if (isOutOfSight || overflowX === 'auto' || overflowX === 'scroll') break;
      if (overflowX === 'visible' && !box.matches('button, a, [role=tab]')) continue;

      if (text.left < left - 1 || text.right > right + 1) cut.push(parent.textContent ?? '');
      if (overflowX !== 'visible') break;
    }
  }
  return [...new Set(cut)];
}

for (const [language = '', width] of LAYOUTS) {
  test.describe(`no text is cut off in ${language} at ${width} px`, () => {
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

          if (process.env.LAYOUTS)
            await page.screenshot({ path: test.info().outputPath(`${name.replace(/\W+/g, '-')}_.png`) });
        }),
      );
  });
}
