import { mkdirSync, mkdtempSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { findLanguage, LANGUAGES, languageOfPath } from '#contract/languages.ts';
import { TRANSLATIONS_PATH } from '#contract/translations.ts';
import { preloadTexts } from '#server/localization/deliver-texts.ts';
import { Translations } from '#server/localization/translations.ts';
import { setUpWorld } from './world.ts';

const world = setUpWorld({ config: { demo: true } });

const textsOf = (code: string, area: string) =>
  JSON.parse(readFileSync(`public/locales/${code}/${area}.json`, 'utf8'));
const get = (query: string, headers = {}) =>
  fetch(`${world.server.url}${TRANSLATIONS_PATH}?${query}`, { headers });

test('a language comes whole or by areas, compressed, and not twice', async () => {
  const whole = await get('lang=ru-RU');
  expect(whole.headers.get('content-encoding')).toBe('gzip');
  expect(await whole.json()).toMatchObject({
    Code: 'ru-RU',
    Translations: { ...textsOf('ru-RU', 'form'), ...textsOf('ru-RU', 'agents') },
  });

  const part = await get('lang=ru&areas=form,%20Form', { 'accept-encoding': 'gzip;q=0' });
  expect(part.headers.get('content-encoding')).toBeNull();
  expect(Object.keys((await part.json()).Translations)).toEqual(Object.keys(textsOf('en-US', 'form')));

  const known = { 'if-none-match': part.headers.get('etag') };
  expect((await get('lang=ru&areas=form', known)).status).toBe(304);
  expect((await get('lang=de&areas=form', known)).status).toBe(200);
});

test.each([
  ['zh-cht', 'zh-CHT'],
  ['zh-TW', 'zh-CHT'],
  ['cn', 'zh-CHT'],
  ['br', 'pt-PT'],
  ['en_AU', 'en-US'],
  ['tr-TR', 'en-US'],
  ['2', 'ru-RU'],
])('lang=%s is %s', async (lang, Code) => {
  expect(await (await get(`lang=${lang}&areas=form`)).json()).toMatchObject({ Code });
});

test.each([
  ['', 'lang'],
  ['lang=../de-DE', 'lang'],
  ['lang=de&areas=../../../package', 'areas'],
])('"%s" is refused for its %s', async (query, Field) => {
  expect(await (await get(query)).json()).toMatchObject({ Name: 'InvalidInput', Field });
});

test('the list has the nine languages, and locales whose URL codes lead where it says', async () => {
  const { Languages, Locales } = await world.player.call('GET /api/settings/languages', {});
  const byCode = Object.fromEntries(
    Locales.map(({ Code, ID, UrlCode, ShortName }) => [Code, [ID, UrlCode, ShortName]]),
  );

  expect(Languages).toHaveLength(9);
  expect(Languages.filter(({ IsDefault }) => IsDefault)).toEqual([
    { Code: 'en-US', Name: 'English', IsDefault: true },
  ]);
  expect(byCode).toMatchObject({
    'en-EN': [0, 'en', 'EN'],
    'tr-TR': [3, 'tr', 'TR'],
    'es-ES': [4, 'es', 'ES'],
    'en-CA': [23, 'ca', 'CA'],
    'en-AU': [24, 'au', 'AU'],
  });
  for (const { code, urlCode, shortName } of LANGUAGES)
    expect(byCode[code]?.slice(1)).toEqual([urlCode, shortName]);
  for (const { UrlCode, Language } of Locales)
    expect(languageOfPath(`/${UrlCode}`)?.code ?? 'en-US').toBe(Language);
});

test('mail is in the account’s language, or else in the one that it was asked for in', async () => {
  const { player, server } = world;
  const Email = 'reader@example.com';
  await server.sql.updateTable('users').set({ email: Email }).where('id', '=', player.id).execute();
  const latest = async () => (await player.call('GET /api/demo/outbox', {})).Mails[0];
  const mailIn = (code: string, urlCode: string) => ({
    Subject: textsOf(code, 'mail').mail.reset.subject.replace('{{brand}}', 'Pitchside'),
    Text: expect.stringContaining(`/${urlCode}/set-password?token=`),
  });

  await player.call('POST /api/auth/lostPassword', { Email, Language: 'ru-RU' });
  await expect.poll(latest).toMatchObject(mailIn('ru-RU', 'ru'));

  expect(await player.call('POST /api/settings/language', { Code: 'de-AT' })).toEqual({ Code: 'de-DE' });
  expect(await player.call('GET /api/settings/language', {})).toEqual({ Code: 'de-DE' });
  await player.call('POST /api/auth/lostPassword', { Email, Language: 'ru-RU' });
  await expect.poll(latest).toMatchObject(mailIn('de-DE', 'de'));
});

test('the sandbox speaks and reads amounts in the player’s language', async () => {
  const response = await fetch(`${world.server.url}/api/sandbox/vouchers?lang=ru-RU`, {
    method: 'POST',
    body: new URLSearchParams({ amount: '10,50', currency: 'EUR' }),
  });
  const page = await response.text();

  expect(page).toContain('<html lang="ru-RU">');
  expect(page).toContain(textsOf('ru-RU', 'sandbox').sandbox.voucher);
  expect(page).toContain('10,50');
});

test.each([
  ['/ko/live', 'de', '', `${TRANSLATIONS_PATH}?lang=ko-KR`],
  ['/', 'tr, de-CH;q=0.8', '', `${TRANSLATIONS_PATH}?lang=de-DE`],
  ['/ko', '', 'https://api.example.com/api/', `https://api.example.com${TRANSLATIONS_PATH}?lang=ko-KR`],
  ['/en', 'de', '', undefined],
  ['/ru', 'ru', '', undefined],
])(
  'the page at %s, for a browser in "%s" and the API "%s", preloads %s',
  async (path, accepted, api, address) => {
    const page = { html: `<meta name="pitchside-api" content="${api}"></head>`, status: 200 };
    const edit = preloadTexts({ languages: ['en-US', 'de-DE', 'ko-KR'] });
    const { html } = await edit(page, path, { 'accept-language': accepted });

    expect(/href="([^&]*)/.exec(html)?.[1]).toBe(address);
    expect(html.includes('whole-texts')).toBe(api === '');
  },
);

test('English fills gaps in every plural form, a mended file is read again, and a broken one is reported', async () => {
  const site = mkdtempSync(join(tmpdir(), 'pitchside-texts-'));
  onTestFinished(() => rmSync(site, { recursive: true }));
  let seconds = 0;
  function write(code: string, text: string) {
    const path = join(site, 'locales', code, 'a.json');
    mkdirSync(join(path, '..'), { recursive: true });
    writeFileSync(path, text);
    utimesSync(path, 0, ++seconds);
  }
  const warnings: string[] = [];
  write('en-US', '{ "a": { "hi": "Hi", "bet_one": "bet", "bet_other": "bets" } }');
  const translations = new Translations(site, { ...console, warn: (message) => warnings.push(message) });
  const read = async () => (await translations.read(findLanguage('ru'), ['a'])).a;

  write('ru-RU', '{');
  expect(await read()).toMatchObject({ hi: 'Hi' });
  expect(warnings).toEqual([expect.stringContaining('a.json cannot be read')]);

  write('ru-RU', '{ "a": { "hi": "Привет", "bet_few": "ставки" } }');
  expect(await read()).toEqual({
    hi: 'Привет',
    bet_one: 'bet',
    bet_few: 'ставки',
    bet_many: 'bets',
    bet_other: 'bets',
  });
});
