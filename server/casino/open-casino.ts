import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { FastifyInstance } from 'fastify';
import { JACKPOTS_BOARD, type JackpotsBoard } from '#contract/boards.ts';
import { casinoRoutes } from '#contract/routes/casino.ts';
import type { jackpotRoutes } from '#contract/routes/casino-jackpots.ts';
import type { Currency } from '#core/money.ts';
import type { Duties } from '#server/cluster/duties.ts';
import type { Config } from '#server/config.ts';
import { type DueWork, startDueWork } from '#server/due-work.ts';
import { acceptsGzip } from '#server/http/accepts-gzip.ts';
import type { Handlers } from '#server/http/handlers.ts';
import type { Boards } from '#server/hub/boards.ts';
import type { Casino } from './casino.ts';
import { casinoHandlers } from './casino-routes.ts';
import { Catalogue } from './catalogue.ts';
import type { HouseGames } from './game-provider.ts';
import { forgetIdleSessions } from './game-sessions.ts';
import { jackpotHandlers } from './jackpot-routes.ts';
import { ensureJackpots, readJackpots } from './jackpots.ts';
import { openProviders } from './providers.ts';
import { expireRounds } from './rounds.ts';
import type { Credentials } from './signature.ts';
import { serveWallet } from './wallet-api.ts';

const SWEEP_INTERVAL_MS = 60_000;
const COMPRESS_FROM_LENGTH = 8192;

export interface CasinoParts extends Pick<Casino, 'sql' | 'ledger' | 'clock' | 'log'> {
  readonly config: Config;
  readonly boards: Boards;
  readonly duties: Duties;
  readonly houseCredentials: Credentials;
  readonly houseGames: HouseGames;
}

/** Wires the casino to its providers. */
export async function openCasino(
  app: FastifyInstance,
  { config, boards, duties, houseCredentials, houseGames, ...shared }: CasinoParts,
): Promise<{ handlers: Handlers<typeof casinoRoutes & typeof jackpotRoutes>; catalogue: Catalogue }> {
  const { casino: settings, house, accounts, features, brand } = config;
  const casino: Casino = {
    ...shared,
    settings,
    features,
    brandName: brand.name,
    rules: house.rules,
    countryHeader: accounts.countryHeader,
  };
  const catalogue = new Catalogue(casino, openProviders(casino, houseGames, settings.sandbox ?? config.demo));
  await ensureJackpots(casino);

  const notePotsFed = duties.add('casino upkeep', (office) => startUpkeep({ ...casino, ...office }, boards));
  const outsiders = Object.entries(settings.providers).map(([caller, { secret }]) => ({ caller, secret }));
  serveWallet(app, casino, [houseCredentials, ...outsiders], notePotsFed);
  compressLists(app);

  return { handlers: { ...casinoHandlers(casino, catalogue), ...jackpotHandlers(casino) }, catalogue };
}

/** Waking it says that the pots may have been fed. */
function startUpkeep(casino: Casino, boards: Boards): DueWork {
  let sweepAtMs = 0;
  let mayHaveFedPots = true;

  /** Runs each second, which bounds how often the board changes. */
  async function keepUp(): Promise<null> {
    if (casino.clock.now() >= sweepAtMs) {
      sweepAtMs = casino.clock.now() + SWEEP_INTERVAL_MS;
      mayHaveFedPots = true;
      await expireRounds(casino);
      await forgetIdleSessions(casino);
    }
    if (mayHaveFedPots) {
      mayHaveFedPots = false;
      boards.publish(JACKPOTS_BOARD, await jackpotsBoard(casino));
    }
    return null;
  }

  return {
    ...startDueWork("the casino's upkeep", keepUp, casino.clock, casino.log),
    wake() {
      mayHaveFedPots = true;
    },
  };
}

async function jackpotsBoard(casino: Casino): Promise<JackpotsBoard> {
  const board: Partial<Record<Currency, Record<string, string>>> = {};
  for (const { Currency, Id, Amount } of await readJackpots(casino))
    board[Currency] = { ...board[Currency], [Id]: Amount };

  return board;
}

/** Thousands of games make megabytes of JSON. */
function compressLists(app: FastifyInstance): void {
  app.addHook('onRoute', (route) => {
    if (!(`${route.method} ${route.url}` in casinoRoutes)) return;

    route.onSend = async ({ headers }, reply, payload) => {
      const isWorthIt = typeof payload === 'string' && payload.length >= COMPRESS_FROM_LENGTH;
      if (!isWorthIt || !acceptsGzip(headers)) return payload;

      reply.header('content-encoding', 'gzip');
      return promisify(gzip)(payload);
    };
  });
}
