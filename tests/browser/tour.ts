// A walk through every page and most modals, which names nothing in any one language.

import { expect, type Page } from 'playwright/test';
import type { ScriptedSource } from '#tests/support/scripted-source.ts';
import type { TestServer } from '#tests/support/test-server.ts';
import type { Site } from './site.ts';

/** `act` opens what the address alone does not. A modal must be open afterwards, unless `isInPage`. */
type Stop = string | { name: string; path: string; act(page: Page): Promise<unknown>; isInPage?: boolean };

const click = (selector: string) => (page: Page) => page.locator(selector).first().click();
const overlay = (name: string) => (page: Page) =>
  page.evaluate((overlays) => history.pushState({ overlays }, ''), [name]);
const under = (start: string, ends: string) => ends.split(' ').map((end) => `${start}/${end}`);

export const TOURS = ['visitor', 'sport', 'account', 'casino', 'backOffice'] as const;

/** Fills the feed and an account, signs in whom the tour needs, and calls `look` at each stop. */
export async function takeTour(
  tour: (typeof TOURS)[number],
  { site, feed, server }: { site: Site; feed: ScriptedSource; server: TestServer },
  language: string,
  look: (name: string) => Promise<void>,
): Promise<void> {
  const { page } = site;
  const stops = (await stage(feed, server, (page.viewportSize()?.width ?? 0) < 1024))[tour];
  if (stops.cookie) {
    const [name = '', value = ''] = stops.cookie.split('=');
    await page.context().addCookies([{ name, value, url: server.url }]);
  }
  await site.open(`/${language}`);
  // The rest of the shell loads after the first price.
  await expect(page.locator('header [role=progressbar]')).toHaveCount(0);
  await expect(page.getByRole('contentinfo')).toBeAttached();

  for (const stop of stops.list) {
    const { name, path, act, isInPage } =
      typeof stop === 'string'
        ? { name: stop, path: stop, act: undefined, isInPage: !stop.startsWith('/open-modal') }
        : stop;

    await page.evaluate((address) => history.pushState(null, '', address), `/${language}${path}`);
    await settle(page);
    await act?.(page);
    await expect(page.locator('dialog[open]'), name).toHaveCount(isInPage ? 0 : 1);
    await settle(page);
    if (path !== '/404')
      await expect(page.locator('main'), name).not.toHaveAttribute('data-page', 'not-found');

    await look(name);
    if (!isInPage) await page.keyboard.press('Escape');
    await expect(page.locator('dialog[open]'), name).toHaveCount(0);
  }
}

async function settle(page: Page): Promise<void> {
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  await expect(page.locator('main')).toBeVisible();
  await expect(page.locator('[data-skeleton]:visible')).toHaveCount(0);
}

async function stage(feed: ScriptedSource, server: TestServer, isPhone: boolean) {
  const league = { category: 'England', tournament: 'Premier League', isTop: true };
  const live = await feed.addMatch({
    ...league,
    home: 'Wolverhampton Wanderers',
    away: 'Leeds',
    isLive: true,
  });
  const soon = await feed.addMatch({ ...league, home: 'Arsenal', away: 'Brighton & Hove Albion' });
  const hoops = await feed.addMatch({ ...league, sport: 'basketball', home: 'Leeds', away: 'Fulham' });
  const over = await feed.addMatch({ ...league, home: 'Everton', away: 'Fulham', isLive: true });
  await feed.addMatch({ ...league, sport: 'dota-2', home: 'Arsenal', away: 'Leeds', isLive: true });
  await feed.addMatch({ ...league, home: 'Everton', away: 'Leeds', isOutright: true });
  await live.setInfo({ Status: 'second-half', HomeScore: 2, AwayScore: 1 });
  await live.addLine('total', 3.5);

  const player = await server.addPlayer({ freeBet: '5' });
  const staff = await server.addPlayer({ isStaff: true, userType: 2 });
  for (const matches of [[over], [soon, hoops]])
    await player.bet(matches.map(({ winner }) => winner.pick('home')));
  await over.finish(2, 1);
  await over.remove();

  const livePath = `/live/soccer/england/premier-league/match/${live.id}`;
  const panelTab = (name: string, ...tabs: number[]): Stop => ({
    name,
    path: '/sport',
    isInPage: !isPhone,
    async act(page) {
      if (isPhone) await overlay('panel')(page);
      const lists = page.locator(isPhone ? 'dialog' : '#betting-panel').getByRole('tablist');
      for (const [depth, tab] of tabs.entries()) await lists.nth(depth).getByRole('tab').nth(tab).click();
    },
  });

  return {
    visitor: {
      cookie: null,
      list: [
        ...['', '/404', '/login', '/register', '/lost-Password', '/set-password', '/outbox', '/house-rules'],
        ...under('/open-modal', 'login register refresh error'),
        ...['/promotions', '/blog', '/blog/betting-basics', '/blog/betting-basics/how-to-read-odds'],
        ...['/frequently-asked-questions', '/frequently-asked-questions/payments', '/esports-betting-guide'],
        ...under('', 'payment-methods terms-and-conditions bonus-terms-conditions privacy-policy aml-policy'),
        ...under('', 'cookies-policy responsible-gaming'),
      ],
    },
    sport: {
      cookie: player.cookie,
      list: [
        ...[
          '/sport',
          '/live',
          '/live/featured',
          '/live/multi-view',
          '/esports',
          '/esports/results',
          livePath,
        ],
        ...under(
          '/sport',
          'soccer/today favorites results schedule outrights top-tournaments koreanView search',
        ),
        `/sport/results/${over.id}`,
        { name: 'price history', path: livePath, act: click('main .lucide-chart-line') },
        { name: 'match picker', path: '/live/multi-view', act: overlay('match-picker') },
        ...(isPhone ? [{ name: 'menu', path: '/sport', act: overlay('menu') }] : []),
        {
          name: 'picked',
          path: '/sport',
          isInPage: true,
          async act(page) {
            for (const { winner } of [soon, hoops])
              await click(`[data-odd-id="${winner.oddId('home')}"]`)(page);
          },
        },
        ...['single', 'combo', 'system', 'if-bet', 'reverse', 'teaser'].map((type, tab) =>
          panelTab(type, 0, tab),
        ),
        ...['pending', 'history', 'my bets', 'settings'].map((name, tab) => panelTab(name, tab + 1)),
      ],
    },
    account: {
      cookie: player.cookie,
      list: [
        ...under(
          '/open-modal',
          'details security verification saferGambling messages deposit withdraw bonuses',
        ),
        ...under('/open-modal', 'casinoHistory sportsHistory pendingBets transactionHistory'),
        ...under('/open-modal', 'welcome lowBalance lessBalance claimBonus'),
        '/promotions',
      ],
    },
    casino: {
      cookie: player.cookie,
      list: [
        ...['/casino', '/live-casino', '/mystery-jackpots'],
        ...under('/casino', 'all providers favorites search multi-view'),
        { name: 'start a game', path: '/casino/slots', act: click('main [data-game]') },
        { name: 'provider filter', path: '/casino/all', act: overlay('provider-filter') },
      ],
    },
    backOffice: {
      cookie: staff.cookie,
      list: [
        ...under('/desk', 'matches referrals withdrawals documents players codes ledger audit'),
        ...[`/desk/matches/${soon.id}`, `/desk/players/${player.id}`],
        ...under('/agent-management', 'users reports'),
      ],
    },
  } satisfies Record<(typeof TOURS)[number], { cookie: string | null; list: Stop[] }>;
}
