import { IDBFactory, IDBKeyRange } from 'fake-indexeddb';
import { expect, test, vi } from 'vitest';
import { type Patch, queryKey } from '#contract/worker.ts';
import { fakeClock } from '#tests/support/fake-clock.ts';
import { Backend } from '#tests/support/feed/backend.ts';
import { serveBackend } from '#tests/support/feed/served-hub.ts';
import { ALIVE, pricedMatch } from '#tests/support/feed/updates.ts';
import { createWorkerApi } from '#worker/api.ts';
import { buildConnection } from '#worker/connection.ts';
import { openFeedDatabase } from '#worker/storage/database.ts';

const ODD = queryKey('odd', 1, 'preview', 2);

async function connectEarly() {
  vi.stubGlobal('navigator', {});
  const backend = new Backend(fakeClock());
  backend.publish(ALIVE, ...pricedMatch('a'));
  const { url, stop } = await serveBackend(backend);
  const build = vi.fn(buildConnection);
  const api = createWorkerApi(openFeedDatabase({ indexedDB: new IDBFactory(), IDBKeyRange }), build);

  api.connect(url);
  api.watch([ODD], []);
  await expect.poll(api.diagnostics).toMatchObject({ matches: 1, channels: { books: 1, unsynced: 0 } });
  const firstPatch = () => new Promise<Patch>((resolve) => api.start(url, resolve));

  return { api, build, stop, firstPatch };
}

test('a page takes over the connection of a worker that started before it', async () => {
  const { build, firstPatch } = await connectEarly();

  expect((await firstPatch()).values).toMatchObject([[ODD, { price: 1900, availability: 'open' }]]);
  expect(build).toHaveBeenCalledOnce();
});

test('what a worker heard before the page started is locked if the hub has gone since', async () => {
  const { api, stop, firstPatch } = await connectEarly();
  await stop();
  await expect.poll(async () => (await api.diagnostics()).transport).toBeNull();

  const { values, lease } = await firstPatch();
  expect(values).toMatchObject([[ODD, { price: 1900, availability: 'stale' }]]);
  expect(lease).toBeUndefined();
});
