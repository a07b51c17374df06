import { test as base, expect } from '#tests/browser/fixtures.ts';
import { Site } from '#tests/browser/site.ts';
import { deployStaticSite } from '#tests/support/static-site.ts';
import { AspNetHub } from './aspnet-hub.ts';

const [HOME, DRAW] = [11, 12];
const TRANSPORT_LABELS = {
  WebSockets: 'WebSocket',
  ServerSentEvents: 'Server-sent events',
  LongPolling: 'Long polling',
};
const LOG_CALLS = { 'Logging:LogLevel:Microsoft.AspNetCore.SignalR': 'Debug' };

const test = base.extend<{ hub: AspNetHub }>({
  async hub({ browserName: _ }, use) {
    const hub = new AspNetHub();
    await use(hub);

    await hub.kill();
    expect(hub.output).not.toMatch(/^(fail|crit):|maximum message size/m);
  },
});

async function openWithDiagnostics(site: Site): Promise<void> {
  await site.open('/en/live');
  await site.tab('Settings');
  await site.button('Diagnostics').click();
}

async function expectPrice(site: Site, oddId: number, price: string): Promise<void> {
  await expect(site.price(oddId)).toContainText(price);
  await expect(site.price(oddId)).toHaveAttribute('aria-disabled', 'false');
}

const expectLocked = (site: Site) => expect(site.price(HOME)).toHaveAttribute('aria-disabled', 'true');

for (const [transports, label] of Object.entries(TRANSPORT_LABELS)) {
  test(`over ${transports}, the site follows an ASP.NET Core hub through its faults`, async ({
    site,
    server,
    hub,
    player,
  }) => {
    const settings = { origin: server.url, transports, ...LOG_CALLS };
    await hub.start(settings);
    await server.restart({ config: { backend: { hub: `${hub.url}/feed` } } });

    await test.step('snapshots, in camel case', async () => {
      await openWithDiagnostics(site);
      await expect(site.figure('Transport')).toHaveText(label);
      await expect(site.match({ id: 1 })).toContainText('Harbour Town');
      await expect(site.match({ id: 1 })).not.toContainText('null');
      await expectPrice(site, HOME, '2.00');
    });

    await test.step('a signed-in player, on a hub without Identify', async () => {
      await expect(site.balance).toContainText('1,000.00');
      expect(await player.balance()).toBe('1000.00');
      await expect.poll(() => hub.output).toContain("'Identify'");
    });

    await test.step('prices, a score and a suspension', async () => {
      await hub.demo(`price?odd=${HOME}&value=1950`);
      await expectPrice(site, HOME, '1.95');
      await hub.demo('score?home=17&away=0');
      await expect(site.match({ id: 1 })).toContainText('17');
      await hub.demo('suspend?on=true');
      await expectLocked(site);
      await hub.demo('suspend?on=false');
      await expectPrice(site, HOME, '1.95');
      await expect(site.figure('Resyncs')).toHaveText('0');
    });

    await test.step('a gap, mended on the same connection', async () => {
      await hub.demo(`price?odd=${DRAW}&value=3300&lose=true`);
      await hub.demo(`price?odd=${HOME}&value=1800`);
      await expectPrice(site, DRAW, '3.30');
      await expectPrice(site, HOME, '1.80');
      await expect(site.figure('Resyncs')).toHaveText('1');
      await expect(site.figure('Reconnections')).toHaveText('0');
    });

    await test.step('a restart, with a new epoch and lower sequences', async () => {
      await hub.kill();
      await expectLocked(site);
      await hub.start(settings);
      await expectPrice(site, HOME, '2.00');
      await expect(site.match({ id: 1 })).not.toContainText('17');
      await hub.demo(`price?odd=${HOME}&value=2100`);
      await expectPrice(site, HOME, '2.10');
      await expect(site.figure('Reconnections')).toHaveText('1');
    });

    await test.step('silence', async () => {
      await hub.demo('silence?on=true');
      await site.expectFeed('stale');
      await expectLocked(site);
      await hub.demo('silence?on=false');
      await expectPrice(site, HOME, '2.10');
    });
  });
}

test("static files resume 600 lists within the hub's 32 kB, and outlast its client time-out", async ({
  site: { page },
  server,
  hub,
}) => {
  const files = await deployStaticSite();
  page.on('close', files.stop);
  const settings = { origin: files.url, lists: '600' };
  await hub.start(settings);
  await server.restart({ config: { allowedOrigins: [files.url] } });
  await files.point('api', server.url);
  await files.point('hub', `${hub.url}/feed`);

  const site = new Site(page, files.url);
  await openWithDiagnostics(site);
  await expect(site.figure('Lists')).toHaveText('601');
  await expect(site.figure('Out of sync')).toHaveText('0');

  // Only a call that resumes carries positions, which make it long.
  await hub.kill();
  await expectLocked(site);
  await hub.start(settings);
  await expectPrice(site, HOME, '2.00');
  await expect(site.figure('Out of sync')).toHaveText('0');

  // Only heartbeats come now, and the hub drops a client that it has not heard from for 30 s.
  const messages = async () => Number((await site.figure('Messages in all').innerText()).replace(',', ''));
  const before = await messages();
  await expect.poll(messages, { timeout: 90_000 }).toBeGreaterThan(before + 50);
  await expect(site.figure('Reconnections')).toHaveText('1');
});
