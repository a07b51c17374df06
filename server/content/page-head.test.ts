import { expect, test } from 'vitest';
import { DEFAULT_LANGUAGE } from '#contract/languages.ts';
import { parseConfig } from '#server/config.ts';
import { databaseOutage } from '#server/outage.ts';
import type { Content } from './content.ts';
import { describeServedPage } from './page-head.ts';

const page = { html: '<title>Site</title>', status: 200 };

function serveWhileLookUpsFail(error: Error) {
  const matches = { sample: () => Promise.reject(error) };
  const content = { config: parseConfig({}), languages: [DEFAULT_LANGUAGE], matches };

  return describeServedPage(content as unknown as Content)(page, '/en/sport/top-tournaments/england');
}

test('a page that cannot be described without the database is still served', async () => {
  expect(await serveWhileLookUpsFail(databaseOutage())).toEqual({ html: page.html, status: 503 });
  await expect(serveWhileLookUpsFail(new Error('a bug'))).rejects.toThrow('a bug');
});
