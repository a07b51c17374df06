import { mkdir, mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, expect, test } from 'vitest';
import { LANGUAGES } from '#contract/languages.ts';
import { PAGE_ROUTES } from '#contract/page-routes.ts';
import { ApiClient } from '#tests/support/api-client.ts';
import { ScriptedSource } from '#tests/support/scripted-source.ts';
import { startTestServer } from '#tests/support/test-server.ts';

const contentFolder = await mkdtemp(join(tmpdir(), 'pitchside-content-'));
const feed = new ScriptedSource();
const config = { contentFolder, brand: { name: 'A&B <Bets>' } };
const server = await startTestServer({ sources: [feed], siteFolder: resolve('dist/site'), config });
const api = new ApiClient(server.url);
afterAll(async () => {
  await server.stop();
  await rm(contentFolder, { recursive: true });
  expect(server.errors).toEqual([]);
});

const match = await feed.addMatch({ home: '</title>$&', away: 'Town' });
const over = await feed.addMatch({ home: 'Over', away: 'Done', tournament: 'Old League', isLive: true });
await over.finish(2, 1);
await over.remove();

async function visit(path: string) {
  const response = await fetch(server.url + path, { redirect: 'manual' });
  const html = await response.text();
  const find = (pattern: string) =>
    new RegExp(pattern).exec(html)?.[1]?.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));

  return {
    html,
    status: response.status,
    location: response.headers.get('location'),
    lang: find('<html lang="(.*?)"'),
    title: find('<title>(.*?)</title>')?.replace(' · A&B <Bets>', ''),
    description: find('name="description" content="(.*?)"'),
    keywords: find('name="keywords" content="(.*?)"'),
    canonical: find('rel="canonical" href="(.*?)"')?.replace(server.url, ''),
    isIndexed: !html.includes('content="noindex"'),
  };
}

async function write(name: string, contents: string) {
  await mkdir(dirname(join(contentFolder, name)), { recursive: true });
  await writeFile(join(contentFolder, name), contents);
}

test('the blog has categories and posts, under the same permalinks in every language', async () => {
  const { Categories } = await api.call('GET /api/blog/GetAllBlogCategories', {});
  expect(Categories.map(({ Permalink, PostCount }) => `${Permalink} ${PostCount}`)).toEqual([
    'betting-basics 3',
    'live-betting 2',
    'casino-and-bonuses 1',
  ]);
  expect((await api.call('GET /api/blog/GetAllBlogPosts', { lang: 'ko-KR' })).Posts).toHaveLength(6);

  const { Posts } = await api.call('GET /api/blog/GetBlogPostsByPermalink', { permalink: 'Live-Betting' });
  expect(Posts.map(({ Permalink }) => Permalink)).toEqual(['why-live-prices-lock', 'how-cashout-is-priced']);

  const address = { categoryPermalink: 'live-betting', blogPostPermalink: 'how-cashout-is-priced' };
  expect(await api.call('GET /api/blog/GetBlogPost', address)).toMatchObject({
    CategoryPermalink: 'live-betting',
    Html: expect.stringContaining('<strong>22.80</strong>'),
  });
  expect(
    await api.refusal('GET /api/blog/GetBlogPost', { ...address, categoryPermalink: 'betting-basics' }),
  ).toMatchObject({ Name: 'NotFound' });
});

test('an information page is found by path, alias or name, and has the brand as text', async () => {
  const page = await api.call('GET /api/localization/LocalizedHtmlView', { name: 'terms-and-conditions' });
  expect(page).toMatchObject({ IsTemplate: true, Html: expect.stringContaining('A&#38;B &#60;Bets&#62;') });

  for (const path of ['/terms-conditions', 'terms-and-conditions', '/en/Terms-And-Conditions/'])
    expect(await api.call('GET /api/localization/translatedview', { path, lang: 'tr-TR' })).toEqual(page);
  for (const name of ['../metadata', 'constructor', ''])
    expect((await api.refusal('GET /api/localization/LocalizedHtmlView', { name })).Name).toBe('NotFound');
});

test("the payment page's methods are the cashier's", async () => {
  const offer = await api.call('GET /api/content/paymentMethods', {});
  const player = await server.addPlayer();

  expect(offer.DepositMethods).toEqual(
    expect.arrayContaining([...(await player.call('GET /api/deposit/methods')).DepositMethods]),
  );
  expect(offer.WithdrawMethods[1]).toMatchObject({ Key: 'banktransfer', MinAmount: '10.00' });
  expect(
    (await api.call('GET /api/content/paymentMethods', { Currency: 'BTC' })).DepositMethods[0]?.Key,
  ).toBe('bitcoin');
});

test.each([
  ['/', 'Sports betting, live odds and casino', '/en'],
  ['/Sport/SUMO', 'Sumo betting odds', '/en/sport/sumo'],
  ['/en-US/sport/squash', 'Squash betting odds', '/en/sport/squash'],
  ['/en/esports/Dota%202', 'Dota 2 esports odds', '/en/esports/dota-2'],
  ['/en/sport/soccer/testland', 'Testland odds – Soccer', null],
  ['/en/sport/soccer/testland/old-league', 'Old League, Testland odds – Soccer', null],
  [
    `/en/live/a/b/c/match/${match.id}`,
    expect.stringContaining('</title>$&'),
    `/en/sport/soccer/testland/test-league/match/${match.id}`,
  ],
  [
    `/en/live/a/b/c/match/${over.id}`,
    expect.stringMatching(/^Over.* – result$/),
    `/en/sport/results/${over.id}`,
  ],
  ['/en/casino/all/dragon_tiger', 'Dragon Tiger – online casino', '/en/casino/dragon_tiger'],
  ['/en/terms-conditions', 'Terms and conditions', '/en/terms-and-conditions'],
  ['/en/frequently-asked-questions/casino', 'Casino – Frequently asked questions', null],
  ['/en/blog/live-betting/why-live-prices-lock', 'Why live prices lock', null],
])('%s is served with its title and proper address', async (path, title, canonical) => {
  expect(await visit(path)).toMatchObject({
    status: 200,
    title,
    canonical: canonical ?? path,
    isIndexed: true,
  });
});

test('a page names its language and its translations, and the home page has the true counts', async () => {
  const { html, lang, title } = await visit('/de/sport/soccer');
  expect([lang, title]).toEqual(['de-DE', expect.stringContaining('Fußball')]);
  for (const { tag, urlCode } of [...LANGUAGES, { tag: 'x-default', urlCode: 'en' }])
    expect(html).toContain(`hreflang="${tag}" href="${server.url}/${urlCode}/sport/soccer"`);
  expect(html).toContain(`property="og:url" content="${server.url}/de/sport/soccer"`);

  const abroad = await feed.addMatch({ category: 'Spain' });
  expect((await visit('/de/sport/soccer/spain')).title).toContain('Spanien');
  await abroad.remove();

  const { Games } = await api.call('GET /api/casino/games', {});
  expect((await visit('/en')).description).toMatch(new RegExp(`on 1 sports .* ${Games.length} casino games`));
});

test('every route has words, and private ones are not indexed', async () => {
  const fixed = Object.values(PAGE_ROUTES)
    .flat()
    .map((path) => path.replace(/\/[:*][^/]*\?/g, ''))
    .filter((path) => !path.includes(':'));

  for (const path of [...fixed, '/betslip/combo/1-2', '/casino/search', '/casino/multi-view']) {
    const { status, title, description, keywords } = await visit(`/en${path}`);
    expect([status, title, description, keywords], path).toEqual([
      200,
      ...Array(3).fill(expect.stringMatching(/^[^{]{3,}$/)),
    ]);
  }
  for (const path of [
    '/account',
    '/open-modal/Low_Balance',
    '/user/safer-gambling',
    '/desk/Players/1',
    '/set-password?token=secret',
    '/casino/recent',
  ])
    expect(await visit(`/en${path}`), path).toMatchObject({
      status: 200,
      isIndexed: false,
      html: expect.not.stringContaining('secret'),
    });
});

test('each address in the sitemap is its own canonical one, with its own title, description and keywords', async () => {
  expect((await visit('/robots.txt')).html).toContain(`Sitemap: ${server.url}/sitemap.xml`);
  const all = [...(await visit('/sitemap.xml')).html.matchAll(/<loc>http:\/\/[^/]+(.*?)</g)].map(
    ([, path = '']) => path,
  );
  const english = all.filter((path) => /^\/en(\/|$)/.test(path));
  expect(all).toHaveLength(english.length * LANGUAGES.length);
  expect(english).toEqual(
    expect.arrayContaining(['/en', '/en/esports/valorant', '/en/casino/craps', '/en/aml-policy']),
  );

  const seen: unknown[] = [];
  // The sandbox's providers all offer the same games.
  for (const path of english.filter((each) => !each.includes('-game/'))) {
    const { title, description, keywords, ...page } = await visit(path);
    expect(page).toMatchObject({ status: 200, canonical: path, isIndexed: true });
    for (const words of [`title ${title}`, description, keywords]) expect(seen, path).not.toContain(words);
    seen.push(`title ${title}`, description, keywords);
  }
  expect((await visit(english.find((path) => path.includes('-game/')) ?? '')).title).toMatch(/^Play /);
});

test('every link and picture in the content leads somewhere', async () => {
  const paths = new Set<string>();
  for (const name of await readdir('content/en-US', { recursive: true })) {
    const source = name.includes('.') ? await readFile(join('content/en-US', name), 'utf8') : '';
    for (const [, path = ''] of source.matchAll(/(?:\]\(|link: |image: )(\/[^)\s]*)/g)) paths.add(path);
  }

  expect(paths.size).toBeGreaterThan(20);
  for (const path of paths) expect((await visit(path)).status, path).toBe(200);
});

test.each([
  '/404',
  '/en/404',
  '/en/nowhere',
  '/en/sport/quidditch',
  '/en/sport/constructor',
  '/en/sport/soccer/atlantis',
  '/en/esports/pong',
  '/en/sport/a/b/c/match/999999999999999',
  `/en/sport/results/${match.id}`,
  '/en/casino/nonsense',
  '/en/table-game/house/nonsense',
  '/en/blog/nonsense',
  '/en/blog/live-betting/index',
  '/en/frequently-asked-questions/nonsense',
  '/en/open-modal/nonsense',
  '/en/user/nonsense',
  '/en/desk/nonsense',
  '/en/desk/players/first',
  '/en/betslip/nonsense/1-2',
  '/en/betslip/combo/1-x',
])('%s is a 404 with the site in it', async (path) => {
  expect(await visit(path)).toMatchObject({
    status: 404,
    title: 'Page not found',
    canonical: undefined,
    isIndexed: false,
    html: expect.stringContaining('id="root"'),
  });
});

test.each(['/foo.png', '/backup.zip', '/en/desk/a.js', '/media/none.svg', '/media/..%2Fen-US/metadata.yaml'])(
  'the missing file %s is a 404',
  async (path) => expect((await visit(path)).status).toBe(404),
);

test.each([
  ['/xx/sport/soccer?btag=a', '/sport/soccer?btag=a'],
  ['/br/live', '/pt/live'],
  ['/de-AT', '/de'],
  ['/nowhere/at-all', '/404'],
  ['/xx//example.com', '/404'],
])('%s redirects to %s', async (path, location) => {
  expect(await visit(path)).toMatchObject({ status: 302, location });
});

test.each(['/en', '/sitemap.xml', '/robots.txt'])('a strange Host header does not reach %s', async (path) => {
  const headers = { host: 'a"><b>strange' };
  const body = await new Promise<string>((done) =>
    get(server.url + path, { headers }, (reply) => done(text(reply))),
  );

  expect(body).toContain('http://localhost/');
  expect(body).not.toContain('strange');
});

test("an operator's edits show while the server runs, and a bad file takes nothing else down", async () => {
  await write('media/odds.svg', '<svg>Ours</svg>');
  await write(
    'en-US/slides/home.yaml',
    '- title: {{brand}}\n  text: T\n  button: B\n  link: /live\n  image: /a.svg',
  );
  await write('en-US/metadata.yaml', 'routes:\n  sport/sumo:\n    title: All about {{name}}');
  await write('en-US/faq/account.md', 'No fields');
  await write('en-US/blog/live-betting/new.md', '---\ntitle: First\ndate: 2027-01-01\n---\nText');

  const latest = async () => (await api.call('GET /api/blog/GetAllBlogPosts', { lang: 'de-DE' })).Posts[0];
  await expect.poll(latest).toMatchObject({ Title: 'First', Language: 'en-US' });
  await write('en-US/blog/live-betting/new.md', '---\ntitle: Second\ndate: 2027-01-01\n---\nText');
  expect((await latest())?.Title).toBe('Second');

  expect((await visit('/media/odds.svg')).html).toBe('<svg>Ours</svg>');
  expect((await visit('/en/sport/sumo')).title).toBe('All about Sumo');
  expect((await visit('/en/sport/golf')).title).toBe('Golf betting odds');
  expect((await api.call('GET /api/SlideShow/GetByPage', { page: 'home' })).Slides).toMatchObject([
    { Title: 'A&B <Bets>' },
  ]);
  expect((await api.call('GET /api/content/faq', {})).Topics[0]?.Items).toHaveLength(4);
});

test("the operator's address, languages and switches are obeyed", async () => {
  await server.restart({
    config: {
      siteUrl: 'https://bet.example',
      languages: ['de-DE', 'en-US'],
      features: { blog: false, esports: false },
    },
  });
  const sitemap = (await visit('/sitemap.xml')).html;

  expect((await visit('/en/live')).canonical).toBe('https://bet.example/en/live');
  expect(sitemap).toContain('<loc>https://bet.example/en/live</loc>');
  expect(sitemap).not.toMatch(/blog|esports|\/fr\//);
  expect((await visit('/en/live')).html.match(/hreflang=".*?" href=".*?"/g)).toEqual([
    'hreflang="de-DE" href="https://bet.example/de/live"',
    'hreflang="en-US" href="https://bet.example/en/live"',
    'hreflang="x-default" href="https://bet.example/de/live"',
  ]);
  expect((await visit('/fr/live')).location).toBe('/live');
  expect((await visit('/en/blog')).status).toBe(404);
  expect((await api.call('GET /api/SlideShow/GetByPage', { page: 'home' })).Slides).toHaveLength(2);
});
