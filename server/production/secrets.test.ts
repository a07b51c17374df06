import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { parseConfig, readConfig } from '#server/config.ts';
import { METRICS_TOKEN, PRODUCTION, SECRET } from '#tests/support/production.ts';
import { readSecret } from './environment.ts';

const folder = mkdtempSync(join(tmpdir(), 'pitchside-secrets-'));
afterAll(() => rmSync(folder, { recursive: true }));

function write(name: string, text: string): string {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

const PARTNERS = {
  smtp: { host: 'mail.example', user: 'site', from: 'site@bet.example' },
  casino: { providers: { habanero: { url: 'https://games.example' } } },
};

test('production lists all that it lacks, and repeats no secret', async () => {
  const file = write(
    'lacking.json',
    JSON.stringify({ ...PARTNERS, demo: true, siteUrl: 'http://bet.example' }),
  );
  const environment = { PITCHSIDE_SECRET: 'too-short' };
  const { message } = await readConfig(file, { environment, isProduction: true }).catch((error) => error);

  expect(message).toMatch(
    /PITCHSIDE_SECRET.*METRICS_TOKEN.*SMTP_PASSWORD.*PROVIDER_HABANERO_SECRET.*siteUrl.*"demo": true/,
  );
  expect(message).not.toContain('too-short');
});

test('secrets come from variables and files, over those of the configuration', async () => {
  const config = await readConfig(write('whole.json', JSON.stringify({ ...PRODUCTION, ...PARTNERS })), {
    environment: {
      PITCHSIDE_SECRET_FILE: write('secret', `\uFEFF${SECRET}!\r\n`),
      PITCHSIDE_METRICS_TOKEN: '',
      PITCHSIDE_SMTP_PASSWORD: 'for the mail',
      PITCHSIDE_PROVIDER_HABANERO_SECRET: 'for the provider',
    },
  });

  expect(config).toMatchObject({
    secret: `${SECRET}!`,
    metrics: { token: METRICS_TOKEN },
    smtp: { password: 'for the mail' },
    casino: { providers: { habanero: { secret: 'for the provider' } } },
  });
});

test.each([
  [{ KEY: 'a', KEY_FILE: 'b' }, 'not both'],
  [{ KEY_FILE: join(folder, 'absent') }, 'there is no file'],
  [{ KEY_FILE: write('empty', '\n') }, 'an empty file'],
])('%j is refused', (environment, cause) => {
  expect(() => readSecret('KEY', environment)).toThrow(cause);
});

test.each([{}, { demo: false }])(
  '%j has no policy, rate limit, request log or wait before a stop',
  (settings) => {
    const { security, limits, log, stop } = parseConfig(settings);

    expect([security.contentPolicy, log.requests, stop.noticeMs]).toEqual([false, false, 0]);
    expect(Object.values(limits)).toEqual([null, null, null]);
  },
);

test('production has rate limits unless one is null, and a policy takes nothing but origins', () => {
  expect(parseConfig({ ...PRODUCTION, limits: { playerPerMinute: null } }).limits).toEqual({
    addressPerMinute: 1200,
    playerPerMinute: null,
    hubConnectionsPerMinute: 120,
  });
  expect(() => parseConfig({ security: { allow: { frames: ['https://a.example; script-src *'] } } })).toThrow(
    'is not an origin',
  );
});
