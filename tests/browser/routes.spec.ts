import type { ScriptedSource } from '#tests/support/scripted-source.ts';
import { expect, PHONE, test } from './fixtures.ts';

/** Every home side says what its match is, so that a page can be told by the ones it lists. */
async function stageMatches(feed: ScriptedSource) {
  const nextWeek = Date.now() + 5 * 86_400_000;
  const game = { sport: 'dota-2', category: 'Asia', tournament: 'Major' } as const;
  const matches = {
    live: await feed.addMatch({ home: 'Live', isLive: true, isTop: true }),
    liveTennis: await feed.addMatch({ home: 'LiveTennis', sport: 'tennis', category: 'Tour', isLive: true }),
    // Overdue, which makes it today's at any hour.
    soon: await feed.addMatch({ home: 'Soon', startsAtMs: Date.now(), isTop: true }),
    cup: await feed.addMatch({ home: 'Cup', tournament: 'Cup', startsAtMs: nextWeek }),
    abroad: await feed.addMatch({ home: 'Abroad', category: 'Elsewhere', startsAtMs: nextWeek, isTop: true }),
    hoops: await feed.addMatch({
      home: 'Hoops',
      sport: 'basketball',
      category: 'Coast',
      startsAtMs: nextWeek,
    }),
    title: await feed.addMatch({ home: 'Title', isOutright: true, isTop: true, startsAtMs: nextWeek }),
    open: await feed.addMatch({
      home: 'Open',
      sport: 'golf',
      category: 'Links',
      isOutright: true,
      startsAtMs: nextWeek,
    }),
    liveGame: await feed.addMatch({ ...game, home: 'LiveGame', isLive: true }),
    game: await feed.addMatch({ ...game, home: 'Game', tournament: 'Minor', startsAtMs: nextWeek }),
    shooter: await feed.addMatch({ home: 'Shooter', sport: 'valorant', startsAtMs: nextWeek }),
    gameTitle: await feed.addMatch({ ...game, home: 'GameTitle', isOutright: true, startsAtMs: nextWeek }),
    over: await feed.addMatch({ home: 'Over', tournament: 'Old League', isLive: true }),
    gameOver: await feed.addMatch({ ...game, home: 'GameOver', tournament: 'Old Major', isLive: true }),
  };

  for (const match of [matches.over, matches.gameOver]) {
    await match.finish(2, 1);
    await match.remove();
  }
  return matches;
}

type Staged = Awaited<ReturnType<typeof stageMatches>>;

/** A page's content is the matches that it lists, in order, or some of its text. */
function routesOf({
  live,
  soon,
  liveGame,
  game,
  over,
  gameOver,
}: Staged): [string, string, (keyof Staged)[] | string][] {
  const league = 'soccer/testland/test-league';

  return [
    ['', 'home', 'Every match, as it happens'],
    ['/sport', 'sport', ['abroad', 'cup', 'soon', 'title', 'hoops', 'open']],
    ['/sport/soccer', 'sport', ['abroad', 'cup', 'soon', 'title']],
    ['/sport/soccer/today', 'sport-today', ['soon']],
    ['/sport/soccer/testland', 'sport', ['cup', 'soon', 'title']],
    ['/sport/soccer/testland/cup', 'sport', ['cup']],
    [`/sport/${league}/match/${soon.id}`, 'match', ['soon']],
    ['/sport/sumo', 'sport', 'Nothing is scheduled'],
    ['/sport/favorites', 'favorites', 'No favorites yet'],
    ['/sport/results', 'results', 'Soccer'],
    [`/sport/results/${over.id}`, 'match-result', 'Over'],
    ['/sport/schedule', 'schedule', ['live', 'liveTennis', 'soon', 'liveGame']],
    ['/sport/outrights', 'outrights', ['title', 'open']],
    ['/sport/outrights/golf', 'outrights', ['open']],
    ['/sport/outrights/testland', 'outrights', ['title']],
    ['/sport/top-tournaments', 'top-tournaments', ['abroad', 'live', 'soon']],
    ['/sport/top-tournaments/elsewhere', 'top-tournaments', ['abroad']],
    ['/sport/koreanView', 'korean-view', 'Soon -0.5'],
    ['/sport/koreanView/outrights', 'korean-view', ['title', 'open', 'gameTitle']],
    ['/sport/koreanView/basketball', 'korean-view', 'Hoops -5.5'],
    ['/sport/search', 'search', 'Find a match'],
    ['/live', 'live', ['live', 'liveTennis', 'liveGame']],
    ['/live/sport/tennis', 'live', ['liveTennis']],
    ['/live/featured', 'live-featured', ['live']],
    ['/live/multi-view', 'multi-view', 'Follow your matches side by side'],
    [`/live/${league}/match/${live.id}`, 'match', ['live']],
    [`/live/sport/${league}/match/${live.id}`, 'match', ['live']],
    ['/esports', 'esports', ['liveGame', 'game', 'shooter']],
    ['/esports/dota-2', 'esports', ['liveGame', 'game']],
    ['/esports/valorant/testland', 'esports', ['shooter']],
    ['/esports/dota-2/asia/minor', 'esports', ['game']],
    [`/esports/dota-2/asia/minor/match/${game.id}`, 'match', ['game']],
    [`/esports/dota-2/asia/major/live/match/${liveGame.id}`, 'match', ['liveGame']],
    ['/esports/outright', 'esports-outrights', ['gameTitle']],
    ['/esports/valorant/outright', 'esports-outrights', 'No outrights are offered'],
    ['/esports/dota-2/outright/asia', 'esports-outrights', ['gameTitle']],
    ['/esports/results', 'results', 'Dota 2'],
    ['/esports/dota-2/results', 'results', 'Dota 2'],
    [`/esports/dota-2/results/${gameOver.id}`, 'match-result', 'GameOver'],
    ['/bonus-terms-conditions', 'bonus-terms', 'Live casino stakes count10%'],
    ['/house-rules', 'house-rules', 'Accumulator bonus'],
  ];
}

for (const [device, options] of Object.entries({ phone: PHONE, desktop: {} })) {
  test.describe(`on a ${device}`, () => {
    test.use(options);

    test('every route shows its own content, within the width of the screen', async ({
      site,
      feed,
      page,
    }) => {
      const matches = await stageMatches(feed);
      const main = page.getByRole('main');

      for (const [path, name, content] of routesOf(matches)) {
        await test.step(path, async () => {
          await site.open(`/en${path}`);
          await expect(main).toHaveAttribute('data-page', name);

          if (typeof content === 'string') {
            await expect(main).toContainText(content);
          } else {
            const ids = content.map((key) => matches[key].id);
            // The schedule's order depends on the millisecond of each start.
            const inOrder = (some: number[]) => (name === 'schedule' ? some.toSorted() : some);
            await expect.poll(async () => inOrder(await site.listedIds())).toEqual(inOrder(ids));
            await expect(main.locator('[data-odd-id][aria-disabled="false"]').first()).toBeVisible();
          }
          expect(await page.evaluate(() => document.body.scrollWidth)).toBeLessThanOrEqual(
            page.viewportSize()?.width ?? 0,
          );
        });
      }
    });
  });
}

test('an address that is not quite right is mended, or gets a page that says so', async ({
  site,
  feed,
  page,
}) => {
  const { live, over } = await stageMatches(feed);
  const league = 'soccer/testland/test-league';

  for (const [typed, path, name] of [
    ['/', '/en', 'home'],
    ['/en-US/live/', '/en-US/live', 'live'],
    ['/live?btag=friend#top', '/en/live#top', 'live'],
    ['/xx/sport/soccer', '/en/sport/soccer', 'sport'],
    ['/Sport/SOCCER', '/en/Sport/SOCCER', 'sport'],
    ['/en/sport/100%', '/en/404', 'not-found'],
    ['/en/sport/esports', '/en/esports', 'esports'],
    ['/en/sport/dota-2/asia', '/en/esports/dota-2/asia', 'esports'],
    ['/en/esports/Dota%202', '/en/esports/dota-2', 'esports'],
    [`/en/live/${league}/match/${over.id}`, `/en/sport/results/${over.id}`, 'match-result'],
    [`/en/live/${league}/match/${live.id}999`, null, 'not-found'],
    ['/en/sport/results/999', null, 'not-found'],
    ['/en/sport/quidditch', null, 'not-found'],
    ['/en/sport/soccer/atlantis', null, 'not-found'],
    ['/en/sport/outrights/atlantis', null, 'not-found'],
    ['/en/esports/pong', null, 'not-found'],
    ['/en/betslip/combo/1-x', null, 'not-found'],
    ['/nowhere/at-all', '/en/404', 'not-found'],
    ['/en/set-password?token=secret', null, 'set-password'],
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
