import type { FastifyInstance } from 'fastify';
import type { ListedGame } from '#contract/casino.ts';
import type { WalletPost } from '#contract/game-wallet.ts';
import { launchAddress } from '#contract/studio-launch.ts';
import type { HouseGames } from '#server/casino/game-provider.ts';
import type { Clock } from '#server/clock.ts';
import type { Duties } from '#server/cluster/duties.ts';
import type { Sql } from '#server/database/database.ts';
import { startDueWork } from '#server/due-work.ts';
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
  readonly duties: Duties;
  readonly post: WalletPost;
  readonly tables: TableOptions;
}

/** Serves the house games. Their background work is the leader's. */
export function openStudio(app: FastifyInstance, options: StudioOptions): HouseGames {
  const { clock, log, duties, post } = options;
  const wallet = new WalletClient(post);

  function studioOn(sql: Sql): Studio {
    return {
      sql,
      clock,
      wallet,
      till: new Till(sql, wallet, clock, log),
      commands: new Commands(sql, clock),
    };
  }

  duties.add('game payouts', async ({ sql }) => {
    const { till } = studioOn(sql);
    await till.hurry();

    return startDueWork("the house games' payouts", () => till.sendNextDue(), clock, log);
  });
  duties.add('abandoned rounds', ({ sql }) =>
    startDueWork('abandoned game rounds', choresOf(studioOn(sql)), clock, log),
  );

  const studio = studioOn(options.sql);
  const tables = openTables(studio, { ...options.tables, duties, log, studioOn });
  serveStudio(app, wallet, roundHandlers(studio, tables));

  return {
    games: HOUSE_GAMES.map(listGame),
    launchUrl: ({ game, token, language }) => launchAddress({ game: game.name, token, language }),
  };
}

function choresOf(studio: Studio): () => Promise<Date | null | undefined> {
  const { clock } = studio;
  let tidiedAtMs = 0;

  return async () => {
    if (clock.now() - tidiedAtMs >= TIDY_EVERY_MS) {
      tidiedAtMs = clock.now();
      await forgetOld(studio);
    }
    return finishAbandonedRound(studio);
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
