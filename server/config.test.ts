import { expect, test } from 'vitest';
import { DEFAULT_HOUSE_RULES } from '#core/default-rules.ts';
import { parseConfig } from './config.ts';

test('settings are laid over the defaults, and risk limits follow the greatest stake', () => {
  const { house } = parseConfig({
    rules: { limits: { EUR: { maxStake: '200' }, USD: null }, accumulatorBonus: { percentByWins: {} } },
    risk: { EUR: { marketLimit: null }, BTC: { referAbove: '0.001' } },
  });

  expect(house.rules.limits.EUR).toEqual({ minStake: '0.10', maxStake: '200', maxPayout: '250000' });
  expect(house.rules.limits.USD).toBeUndefined();
  expect(house.rules.accumulatorBonus).toEqual({ minPrice: '1.20', percentByWins: {} });
  expect(house.risk.EUR).toEqual({ referAbove: 1000n, selectionLimit: 40_000n, marketLimit: null });
  expect(house.risk.BTC.referAbove).toBe(100_000n);
});

test("the rules' version changes with the rules, and with nothing else", () => {
  const { rules, rulesVersion } = parseConfig({}).house;

  expect(rules).toEqual(DEFAULT_HOUSE_RULES);
  expect(parseConfig({ demo: false, rules: { rounding: 'down' } }).house.rulesVersion).toBe(rulesVersion);
  expect(parseConfig({ rules: { rounding: 'nearest' } }).house.rulesVersion).not.toBe(rulesVersion);
});

test.each([
  [[], 'expected object'],
  [{ backend: { hub: 'feed.example' } }, 'backend.hub: "feed.example" is not an address'],
  [{ allowedOrigins: ['*'] }, 'allowedOrigins.0: "*" is not an origin'],
  [{ allowedOrigins: ['https://*.example.com'] }, 'no path or wildcard'],
  [{ allowedOrigins: ['https://example.com/en'] }, 'no path or wildcard'],
  [{ allowedOrigins: ['null'] }, 'is not an origin'],
  [{ trader: { offerMs: -1 } }, 'trader.offerMs'],
  [{ rules: { limits: { XYZ: {} } } }, 'XYZ'],
  [
    { rules: { limits: { EUR: { maxStake: 100 } } } },
    'rules.limits.EUR.maxStake: expected a number in quotes',
  ],
  [{ rules: { limits: { EUR: { maxStake: '0.05' } } } }, 'rules.limits.EUR.maxStake is below'],
  [{ rules: { cashoutMarginPercent: '101' } }, 'rules.cashoutMarginPercent is not a percentage'],
  [{ risk: { EUR: { referAbove: '0.001' } } }, 'risk.EUR.referAbove is not an amount of EUR'],
])('%j is refused', (settings, words) => {
  expect(() => parseConfig(settings)).toThrow(words);
});

test('a mail server is refused without the address that its links lead to', () => {
  const smtp = { host: '127.0.0.1', from: 'no-reply@example.com' };

  expect(() => parseConfig({ smtp })).toThrow('smtp needs siteUrl');
  expect(parseConfig({ smtp, siteUrl: 'https://Bet.example.com/' }).siteUrl).toBe('https://bet.example.com');
});
