import type { FastifyInstance } from 'fastify';
import type { ListedGame } from '#contract/casino.ts';
import type { WalletPost } from '#contract/game-wallet.ts';
import { launchAddress } from '#contract/studio-launch.ts';
import type { HouseGames } from '#server/casino/game-provider.ts';
import type { Clock } from '#server/clock.ts';
import type { Sql } from '#server/database/database.ts';
import { type DueWork, startDueWork } from '#server/due-work.ts';
import type { Log } from '#server/log.ts';
import { Commands } from './commands.ts';
import { finishAbandonedRound } from './dealer.ts';
import { forgetOld } from './forget-old.ts';
import { HOUSE_GAMES, type HouseGame } from './games.ts';
import { roundHandlers } from './round-routes.ts';
import { serveStudio } from './serve.ts';
import type { Studio } from './studio.ts';
import { openTables, type TableOptions } from './tables/open-tables.ts';
import { Till } from './till.ts';
import { WalletClient } from './wallet-client.ts';

const TIDY_EVERY_MS = 3_600_000;

export interface StudioOptions {
  readonly sql: Sql;
  readonly clock: Clock;
  readonly log: Log;
  readonly post: WalletPost;
  readonly tables: TableOptions;
}

/** Serves the house games. Their background work runs from when `app` listens until `app` closes. */
export function openStudio(app: FastifyInstance, options: StudioOptions): HouseGames {
  const { sql, clock, log, post } = options;
  const wallet = new WalletClient(post);
  const till = new Till(sql, wallet, clock, log);
  const studio: Studio = { sql, clock, wallet, till, commands: new Commands(sql, clock) };
  const tables = openTables(app, studio, options.tables, log);
  serveStudio(app, wallet, roundHandlers(studio, tables));

  let tidiedAtMs = 0;
  async function doNextChore(): Promise<Date | null | undefined> {
    if (clock.now() - tidiedAtMs >= TIDY_EVERY_MS) {
      tidiedAtMs = clock.now();
      await forgetOld(studio);
    }
    return finishAbandonedRound(studio);
  }

  const works: DueWork[] = [];
  app.addHook('onReady', () => till.hurry());
  app.addHook('onListen', async () => {
    works.push(
      startDueWork("the house games' payouts", () => till.sendNextDue(), clock, log),
      startDueWork('abandoned game rounds', doNextChore, clock, log),
    );
  });
  app.addHook('preClose', async () => {
    await Promise.all(works.map((work) => work.stop()));
  });

  return {
    games: HOUSE_GAMES.map(listGame),
    launchUrl: ({ game, token, language }) => launchAddress({ game: game.name, token, language }),
  };
}

function listGame({ name, title, categories, product = 'casino', rules }: HouseGame): ListedGame {
  return {
    identifier: name,
    name,
    title,
    provider: 'house',
    categories,
    product,
    isLive: product === 'live-casino',
    hasDemo: true,
    returnPercent: rules.returnPercent,
    imageUrl: `/games/art/${name}.svg`,
    closedCountries: [],
    closedCurrencies: [],
  };
}
