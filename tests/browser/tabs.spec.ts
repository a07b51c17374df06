import { setTimeout } from 'node:timers/promises';
import { STALE_AFTER_MS } from '#contract/hub.ts';
import { BareTab } from './bare-tab.ts';
import { expect, test } from './fixtures.ts';
import { expectServersPrices, shownPrices } from './servers-prices.ts';

/** Notes which prices can be bet when the page freezes, as it thaws, and in each frame from then on. */
function watchFreeze(): void {
  const open = () =>
    [...document.querySelectorAll('[data-odd-id][aria-disabled="false"]')].map((one) => one.ariaLabel);
  const seen = { frozen: [] as unknown[], thawed: [] as unknown[][] };
  const noteFrames = (): void => {
    seen.thawed.push(open());
    requestAnimationFrame(noteFrames);
  };
  Object.assign(window, { seen });

  // Chromium hides a tab as it freezes it. Unheard, that leaves prices open, as when the worker is too late to answer.
  window.addEventListener('visibilitychange', (event) => event.stopPropagation(), true);
  document.addEventListener('freeze', () => seen.frozen.push(...open()));
  document.addEventListener('resume', noteFrames);
}

test('of several tabs, a hidden one locks its prices, a frozen one thaws locked, and all end right', async ({
  browser,
  feed,
  server,
}) => {
  const match = await feed.addMatch({ isLive: true });
  const devTools = await browser.newBrowserCDPSession();
  const { browserContextId } = await devTools.send('Target.createBrowserContext', { disposeOnDetach: true });
  const openTab = () => BareTab.open(devTools, browserContextId, `${server.url}/en/live`);

  try {
    const first = await openTab();
    const homePrice = async () => (await first.evaluate(shownPrices))[0];
    await expectServersPrices(first, server);

    const second = await openTab();
    await expect.poll(() => first.evaluate(() => document.hidden)).toBe(true);
    await expect.poll(homePrice).toMatchObject({ IsSuspended: true });
    await match.winner.setPrices({ home: 1.9 });
    await feed.addMatch({ isLive: true, prices: { home: 1.5, draw: 3.5, away: 5 } });
    await expectServersPrices(second, server);
    expect(await homePrice()).toMatchObject({ Value: '2.00', IsSuspended: true });

    await first.send('Page.bringToFront');
    await expectServersPrices(first, server);

    await first.evaluate(watchFreeze);
    await first.send('Page.setWebLifecycleState', { state: 'frozen' });
    await match.winner.setPrices({ home: 1.8 });
    await second.send('Page.bringToFront');
    // Here the time is the fault.
    await Promise.all([setTimeout(STALE_AFTER_MS), expectServersPrices(second, server)]);
    await first.send('Page.setWebLifecycleState', { state: 'active' });
    await first.send('Page.bringToFront');
    await expectServersPrices(first, server);

    const seen = () => first.evaluate(() => Reflect.get(window, 'seen'));
    await expect.poll(async () => String((await seen()).thawed.at(-1))).toContain('1.80');
    const { frozen, thawed } = await seen();
    expect(frozen[0]).toContain('1.90');
    expect(thawed[0]).toEqual([]);
    expect(thawed.flat()).not.toContain(frozen[0]);
    expect([...first.errors, ...second.errors]).toEqual([]);
  } finally {
    await devTools.detach();
  }
});
