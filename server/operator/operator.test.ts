import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { configJsonSchema, parseConfig } from '#server/config.ts';
import { brandPage, settingsMark } from './branded-page.ts';
import { STOCK_COLORS, THEMES } from './colors.ts';
import { contrast } from './contrast.ts';

const EXAMPLE = resolve('examples/ember');
const parse = (settings: unknown) => parseConfig(settings, 'site.json', EXAMPLE);

async function pageOf(settings: unknown): Promise<string> {
  const html = readFileSync('public/index.html', 'utf8');
  return (await brandPage(parse(settings))({ html, status: 200 }, '/')).html;
}

test('every fault is listed at once, with its key and cause', () => {
  const settings = {
    langauges: [],
    demo: 'no',
    smtp: { host: '127.0.0.1', from: 'nobody' },
    features: { casino: false, cashOut: false },
    brand: { logo: 'lost.svg', colours: {}, colors: { dark: { accent: '#204080' } } },
    risk: { EUR: { referAbove: '0.001' }, USD: { marketLimit: 'a lot' } },
  };
  const faults = [
    'site.json has 9 faults:',
    'langauges: there is no such key. Did you mean languages?',
    'demo: Invalid input: expected boolean',
    'smtp.from: expected an address',
    'features.cashOut: there is no such key. Did you mean cashout?',
    'brand.colours: there is no such key. Did you mean colors?',
    `brand.logo: there is no file ${EXAMPLE}`,
    'brand.colors.dark.accent: #204080 has a contrast of 1.4 on control',
    'risk.EUR.referAbove is not an amount',
    'risk.USD.marketLimit is not an amount',
  ];

  for (const fault of faults) expect(() => parse(settings)).toThrow(fault);
});

test.each([
  [{ minimumAge: 21 }, 'Did you mean jurisdiction.minimumAge?'],
  [{ jurisdiction: { licenceText: 'x' } }, 'Did you mean licenseText?'],
  [{ rules: { limits: { EUR: { maxStak: '5' } } } }, 'Did you mean maxStake?'],
  [{ features: { bingo: true } }, 'The keys here are casino, liveCasino'],
  [{ jurisdiction: { minimumAge: 16 } }, 'jurisdiction.minimumAge'],
  [{ languages: [] }, 'languages: expected at least one'],
  [{ languages: ['en-US', 'it-IT'] }, 'languages.1: Invalid option'],
  [{ currencies: ['USD'], rules: { limits: { USD: null } } }, 'USD is listed, but rules.limits.USD is null'],
  [{ liveChat: { scriptUrl: 'chat.js' } }, 'liveChat.scriptUrl: expected an address'],
  [{ brand: { logo: 'config.json' } }, 'is not an SVG, PNG'],
  [{ brand: { logo: '.' } }, 'brand.logo: cannot read'],
  [{ brand: { colors: { dark: { accent: 'orange' } } } }, 'expected a colour such as'],
  [{ brand: { colors: { dark: { onAccent: '#fff' } } } }, 'dark.onAccent: #ffffff has a contrast of 1.2'],
  [null, 'expected object'],
])('%j is refused', (settings, words) => {
  expect(() => parse(settings)).toThrow(words);
});

test('the shade that a refusal suggests is accepted', () => {
  const accent = '#204080';
  let accentText: string | undefined;
  try {
    parse({ brand: { colors: { dark: { accent } } } });
  } catch (error) {
    accentText = /Set accentText to (#\w+)/.exec(String(error))?.[1];
  }

  const { palette } = parse({ brand: { colors: { dark: { accent, accentText } } } }).brand;
  expect(palette).toMatchObject({ accent, accentText, onAccent: '#ffffff' });
  expect(contrast('#777777', '#ffffff')).toBeCloseTo(4.48, 2);
});

test("the stock colours are the stylesheet's", () => {
  const [dark = '', light = ''] = readFileSync('src/ui/styles/tokens.scss', 'utf8').split('data-theme');

  for (const theme of THEMES) {
    for (const [name, color] of Object.entries(STOCK_COLORS[theme])) {
      const token = new RegExp(`--color-${name.replace(/[A-Z]/, '-$&')}: (#\\w+)`, 'i');
      expect(token.exec(theme === 'dark' ? dark : light + dark)?.[1], `${theme} ${name}`).toBe(color);
    }
  }
});

test('codes are read in any case, and the first currency and language are the defaults', () => {
  const { house, languages } = parse({ currencies: ['usd', 'MBTC', 'USD'], languages: ['DE-de', 'en-US'] });

  expect(Object.keys(house.rules.limits)).toEqual(['USD', 'mBTC']);
  expect(languages).toEqual(['de-DE', 'en-US']);
});

test('a name and one accent are enough to leave nothing of ours in the page, and stay text', async () => {
  const html = await pageOf({ brand: { name: `Bet "$&" <Co>`, colors: { dark: { accent: 'F83' } } } });

  expect(html).not.toMatch(/Pitchside|favicon\.svg|icons\/192|<Co>/);
  expect(html).toContain('<title>Bet &#34;$&#38;&#34; &#60;Co&#62;</title>');
  expect(html).toContain('[data-theme=light]{--color-accent:#ff8833;');
  expect(await pageOf({})).not.toContain('<style>');
});

test('the version changes with what the page shows, and not with the rest', () => {
  const stock = settingsMark(parse({}));

  expect(settingsMark(parse({ features: { blog: false } }))).not.toBe(stock);
  expect(settingsMark(parse({ trader: { offerMs: 1 } }))).toBe(stock);
});

test('the JSON Schema knows the keys, requires none and allows no other', () => {
  const schema = configJsonSchema();

  expect(schema).not.toHaveProperty('required');
  expect(schema).toHaveProperty('additionalProperties', false);
  expect(schema).toHaveProperty('properties.$schema.type', 'string');
  expect(schema).toHaveProperty('properties.features.properties.cashout.type', 'boolean');
  expect(schema).toHaveProperty('properties.languages.items.enum.0', 'en-US');
});
