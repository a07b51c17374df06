import { type CasinoGame, isOpenTo } from '#contract/casino.ts';
import {
  INTEGRATION_KEYS,
  INTEGRATIONS,
  type Integration,
  type IntegrationKey,
  type JackpotsKey,
  type LaunchKey,
  type ListKey,
  type ListScope,
} from '#contract/casino-integrations.ts';
import type { AudienceQuery, casinoRoutes, IntegrationRoutes, Lobby } from '#contract/routes/casino.ts';
import type { Currency } from '#core/money.ts';
import { succeed } from '#core/outcome.ts';
import type { Call, Handler, Handlers } from '#server/http/handlers.ts';
import { refuse } from '#server/refusal.ts';
import { audienceOf, currencyOf } from './audience.ts';
import { cachedByKey } from './cached.ts';
import type { Casino } from './casino.ts';
import { type Catalogue, JACKPOTS_CACHE_MS, providersOf, providerUnavailable } from './catalogue.ts';
import { endGameSession } from './game-sessions.ts';
import { fetchJackpotDisplay } from './http-provider.ts';
import { launchGame, readWish } from './launch.ts';
import { rankByPlay } from './popularity.ts';

const PAGE_SIZE = 20;
const MULTI_VIEW_GAMES = 4;

type Filter = (game: CasinoGame) => boolean;
type ListHandler = Handler<IntegrationRoutes[ListKey]>;

const isLive: Filter = (game) => game.isLive;

export function casinoHandlers(casino: Casino, catalogue: Catalogue): Handlers<typeof casinoRoutes> {
  const { sql, settings } = casino;
  const rank = rankByPlay(casino);

  async function gamesFor(query: AudienceQuery, call: Call<'anyone'>, filter: Filter): Promise<CasinoGame[]> {
    return (await catalogue.openTo(audienceOf(casino, query, call))).games.filter(filter);
  }

  const popular =
    (filter: Filter): ListHandler =>
    async (query, call) =>
      succeed({ Games: (await rank(await gamesFor(query, call, filter))).slice(0, PAGE_SIZE) });

  const { url = '', ids: displayIds = [] } = settings.jackpotDisplay ?? {};
  const displays = new Map(
    displayIds.map((id) => [
      id,
      cachedByKey(casino, `the jackpot display ${id}`, JACKPOTS_CACHE_MS, (currency: Currency, signal) =>
        fetchJackpotDisplay(url, id, currency, signal),
      ),
    ]),
  );

  return {
    ...(Object.fromEntries(
      INTEGRATION_KEYS.flatMap((key) => integrationHandlers(casino, catalogue, key)),
    ) as Handlers<IntegrationRoutes>),

    async 'GET /api/casino/games'({ Unlisted, ...query }, call) {
      const isWanted = (key: IntegrationKey): boolean =>
        Unlisted !== 'true' || Object.keys(INTEGRATIONS[key].lists).length === 0;
      const { games, unavailable } = await catalogue.openTo(audienceOf(casino, query, call), isWanted);

      return succeed<Lobby>({
        Games: games,
        Providers: providersOf(games, casino.brandName),
        Unavailable: unavailable,
        MaxOpenGames: settings.multiView ? MULTI_VIEW_GAMES : 1,
        JackpotDisplayIds: displayIds,
      });
    },

    async 'GET /api/livecasino/get'({ type, ...query }, call) {
      const isWanted: Filter = ({ categories }) =>
        !type || type === 'all' || categories.some((each) => each === type);

      return succeed({ Games: await gamesFor(query, call, (game) => game.isLive && isWanted(game)) });
    },

    async 'GET /api/CasinoTop/Get'({ page, ...query }, call) {
      const games = await gamesFor(query, call, page === 'live-casino' ? isLive : () => true);
      const start = /^[1-9]\d*$/.test(page) ? (Number(page) - 1) * PAGE_SIZE : 0;

      return succeed({ Games: (await rank(games, settings.topGames)).slice(start, start + PAGE_SIZE) });
    },

    'GET /api/PopularCasinoGames/Live': popular(isLive),
    'GET /api/PopularCasinoGames/Slot': popular(({ categories }) => categories.includes('slots')),
    'GET /api/PopularCasinoGames/Table': popular((game) => !game.isLive && game.categories.includes('card')),

    async 'GET /api/casino/jackpots'(query, call) {
      const currency = currencyOf(casino, query, call);
      const keys = INTEGRATION_KEYS.filter(
        (key) => key in settings.providers && 'jackpots' in INTEGRATIONS[key],
      );
      const lists = keys.map(async (key) => {
        const answer = await catalogue.jackpotsOf(key, currency);

        return answer.ok ? answer.value.map((jackpot) => ({ ...jackpot, Id: `${key}/${jackpot.Id}` })) : [];
      });

      return succeed({ Jackpots: (await Promise.all(lists)).flat() });
    },

    async 'GET /api/casino/jackpotDisplay'({ id, ...query }, call) {
      const Jackpots = await displays.get(id)?.(currencyOf(casino, query, call));
      if (Jackpots === undefined) return refuse('NotFound', 'No jackpot display has this id.');

      return Jackpots ? succeed({ Jackpots }) : providerUnavailable('The jackpot display');
    },

    async 'POST /api/SoftSwissCasino/EndGameSession'({ sessionId }) {
      await endGameSession(sql, sessionId);
      return succeed({});
    },
  };
}

function integrationHandlers(casino: Casino, catalogue: Catalogue, key: IntegrationKey): [string, unknown][] {
  const { lists, jackpots, launch, demoLaunch }: Integration = INTEGRATIONS[key];

  /** The casino list takes whatever the provider has no list for. */
  function scopeOf(game: CasinoGame): ListScope {
    if (game.product === 'virtual-sport' && lists.virtual) return 'virtual';

    return game.isLive && lists.live ? 'live' : 'casino';
  }

  const list =
    (scope: string): ListHandler =>
    async (query, call) => {
      const { country, currency } = audienceOf(casino, query, call);
      const games = await catalogue.gamesOf(key);
      if (!games.ok) return games;

      return succeed({
        Games: games.value.filter((game) => scopeOf(game) === scope && isOpenTo(game, country, currency)),
      });
    };

  const listJackpots: Handler<IntegrationRoutes[JackpotsKey]> = async (query, call) => {
    const answer = await catalogue.jackpotsOf(key, currencyOf(casino, query, call));

    return answer.ok ? succeed({ Jackpots: answer.value }) : answer;
  };

  const start =
    (mode: { isDemo?: 'true' }): Handler<IntegrationRoutes[LaunchKey]> =>
    (query, call) =>
      launchGame(casino, catalogue, key, { ...readWish(key, query), ...mode }, call);

  const calls: [string | undefined, unknown][] = [
    ...Object.entries(lists).map(([scope, path]): [string, unknown] => [path, list(scope)]),
    [jackpots, listJackpots],
    [launch, start({})],
    [demoLaunch, start({ isDemo: 'true' })],
  ];
  return calls.flatMap(([path, handler]): [string, unknown][] => (path ? [[`GET ${path}`, handler]] : []));
}
