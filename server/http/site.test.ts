import { createHash } from 'node:crypto';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { parseConfig } from '#server/config.ts';
import { consoleLog } from '#server/log.ts';
import { createApp } from './app.ts';
import type { PageEdit } from './page-edit.ts';
import { addSecurityHeaders } from './security-headers.ts';
import { serveSite } from './site.ts';

function adding(markup: string): PageEdit {
  return (page) => ({ ...page, html: page.html + markup });
}

test("the policy allows the build's and the brand's inline code, but none that a visit brings in", async () => {
  const folder = await mkdtemp(join(tmpdir(), 'pitchside-site-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  await writeFile(join(folder, 'index.html'), '<script>built</script>');

  const config = parseConfig({ security: { contentPolicy: true } });
  const app = await createApp(consoleLog);
  addSecurityHeaders(app, config);
  await serveSite(app, folder, config.backend, {
    own: adding('<style>branded</style>'),
    ofVisit: [adding('<script>stray</script><style>stray</style>')],
  });
  const { body, headers } = await app.inject('/en/live');

  expect(body).toContain('<script>stray</script>');
  expect(String(headers['content-security-policy']).match(/(?<=sha256-)[^']+/g)).toEqual(
    ['built', 'branded'].map((text) => createHash('sha256').update(text).digest('base64')),
  );
});
