import type { FrameLocator } from 'playwright/test';
import type { TablePhase } from '#contract/studio-table.ts';
import type { Player } from '#tests/support/api-client-player.ts';
import type { TestServer } from '#tests/support/test-server.ts';
import { expect } from './fixtures.ts';
import type { Site } from './site.ts';

const HELD_MS = 600_000;

/** Each phase lasts until the test ends it. */
export const HELD_TABLES = {
  bettingMs: HELD_MS,
  rocketBettingMs: HELD_MS,
  decisionMs: HELD_MS,
  resultMs: HELD_MS,
};

export async function endPhase({ sql }: TestServer, game: string, phase: TablePhase) {
  await sql
    .updateTable('studio_table_rounds')
    .set({ due_at: new Date() })
    .where('game', '=', game)
    .where('phase', '=', phase)
    .execute();
}

export const expectPhase = (frame: FrameLocator, phase: TablePhase | 'stale') =>
  expect(frame.locator('[data-table-phase]')).toHaveAttribute('data-table-phase', phase);

/** Opens a table on its page of the site, which relays the board. */
export async function sitDown(site: Site, player: Player, name: string, isDemo: boolean) {
  const { Games } = await player.call('GET /api/casino/games');
  const game = Games.find(({ identifier }) => identifier === name);
  if (!game) throw new Error(`The lobby has no game ${name}.`);

  await site.open(`/en/${game.isLive ? 'live-casino-game' : 'table-game'}/${game.provider}/${name}`);
  await site.button(isDemo ? 'Play demo' : 'Play for real').click();
  const frame = site.page.frameLocator('iframe');
  await expectPhase(frame, 'betting');

  return { game, frame, address: (await site.page.locator('iframe').getAttribute('src')) ?? '' };
}
