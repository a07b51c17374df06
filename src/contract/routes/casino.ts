import { z } from 'zod';
import {
  INTEGRATION_KEYS,
  INTEGRATIONS,
  type Integration,
  type IntegrationKey,
  type JackpotsKey,
  type LaunchKey,
  type LaunchMeaning,
  type ListKey,
  launchParameters,
} from '#contract/casino-integrations.ts';
import { casinoGame, integrationKey, jackpot } from '#contract/schemas/casino.ts';
import { currency } from '#contract/schemas/common.ts';
import { nothing, type Routes, requestId } from './route.ts';

const flag = z
  .string()
  .toLowerCase()
  .pipe(z.enum(['true', 'false']));

/** A signed-in player's own currency counts instead. */
export const inCurrency = z.object({ Currency: currency.optional() });

/** For a visitor; a signed-in player's own country and currency count instead. Every game runs on a phone. */
const audience = inCurrency.extend({
  Country: z
    .string()
    .regex(/^[a-z]{2}$/i, 'expected a country code such as DE')
    .toUpperCase()
    .optional(),
  IsMobile: flag.optional(),
});
export type AudienceQuery = z.output<typeof audience>;

const games = z.object({ Games: z.array(casinoGame).readonly() });
const jackpots = z.object({ Jackpots: z.array(jackpot).readonly() });

const provider = z.object({
  Key: z.string(),
  Title: z.string(),
  Id: z.int().nullable(),
  Rank: z.int().nullable(),
  IsSandbox: z.boolean(),
  GameCount: z.int(),
});
export type CasinoProvider = z.output<typeof provider>;

const lobby = games.extend({
  Providers: z.array(provider).describe('Those with a game, in rank order. The games are in the same order.'),
  Unavailable: z
    .array(integrationKey)
    .describe('Integrations that did not answer, and whose games are therefore missing.'),
  MaxOpenGames: z.int().describe('1 where the operator forbids several games at once.'),
  JackpotDisplayIds: z.array(z.string()).describe('For `GET /api/casino/jackpotDisplay`.'),
});
export type Lobby = z.output<typeof lobby>;

const launch = z
  .object({
    Url: z.string().describe("For the frame. A house game's has no origin, and is on the backend's."),
    SessionId: z.string().describe('For `EndGameSession`.'),
    IsDemo: z.boolean(),
    /** Rocket's alone. */
    LaunchGameData: z
      .object({
        BrandId: z.string(),
        GameId: z.string(),
        RoomId: z.string(),
        UserToken: z.string(),
        UserName: z.string(),
        Lang: z.string(),
        CurrencyIconURL: z.string(),
      })
      .optional(),
  })
  .meta({ id: 'Launch' });
export type Launch = z.output<typeof launch>;

const gameList = (summary: string) =>
  ({ summary, access: 'anyone', input: audience, output: games }) as const;

const jackpotList = (summary: string) =>
  ({ summary, access: 'anyone', input: inCurrency, output: jackpots }) as const;

function launchCall(key: IntegrationKey, summary: string) {
  const text = z.string().max(128);
  const schemas: Partial<Record<LaunchMeaning, z.ZodType>> = {
    // Golden Race's call starts its first game unless it is told another.
    identifier: key === 'goldenRace' ? text.optional() : text,
    language: z
      .string()
      .regex(/^[a-z]{2,3}([-_][a-z]{2,4})?$/i, 'expected a language such as en or en-US')
      .optional(),
    isDemo: flag.optional(),
    isMobile: flag.optional(),
  };
  const shape = Object.entries(launchParameters(key)).map(([name, meaning]) => [
    name,
    schemas[meaning] ?? text.optional(),
  ]);
  const input = z.object(Object.fromEntries(shape)) as z.ZodObject<
    Record<string, z.ZodOptional<z.ZodString>>
  >;

  return { summary, access: 'anyone', input, output: launch } as const;
}

export type IntegrationRoutes = Record<ListKey, ReturnType<typeof gameList>> &
  Record<JackpotsKey, ReturnType<typeof jackpotList>> &
  Record<LaunchKey, ReturnType<typeof launchCall>>;

const integrationRoutes = Object.fromEntries(
  INTEGRATION_KEYS.flatMap((key) => {
    const { lists, jackpots, launch, demoLaunch }: Integration = INTEGRATIONS[key];
    const calls = [
      ...Object.entries(lists).map(([scope, path]) => [path, gameList(`The ${scope} games of ${key}.`)]),
      [jackpots, jackpotList(`The jackpots of ${key}.`)],
      [launch, launchCall(key, `Starts a session in a game of ${key}.`)],
      [demoLaunch, launchCall(key, `Starts a demo session in a game of ${key}.`)],
    ];

    return calls.flatMap(([path, route]) => (path ? [[`GET ${path}`, route]] : []));
  }),
) as IntegrationRoutes;

export const casinoRoutes = {
  ...integrationRoutes,
  'GET /api/casino/games': {
    summary: "Every provider's games that are open to the caller.",
    access: 'anyone',
    /** `Unlisted` keeps to the providers that have no list call of their own, and waits for no other. */
    input: audience.extend({ Unlisted: flag.optional() }),
    output: lobby,
  },
  'GET /api/livecasino/get': {
    ...gameList('Live games: those of the category `type`, or all.'),
    input: audience.extend({ type: z.string().max(40).toLowerCase().optional() }),
  },
  'GET /api/CasinoTop/Get': {
    ...gameList("The operator's choice, then the most played. `page` is a page's name, or a number from 1."),
    input: audience.extend({ page: z.string().max(40).toLowerCase().default('casino') }),
  },
  'GET /api/PopularCasinoGames/Live': gameList('The most played live games.'),
  'GET /api/PopularCasinoGames/Slot': gameList('The most played slots.'),
  'GET /api/PopularCasinoGames/Table': gameList('The most played table games.'),
  'GET /api/casino/jackpots': jackpotList('The jackpots of every provider that answers.'),
  'GET /api/casino/jackpotDisplay': {
    ...jackpotList('The jackpots of one display in the external cache.'),
    input: inCurrency.extend({ id: z.string().max(128) }),
  },
  'POST /api/SoftSwissCasino/EndGameSession': {
    summary: "Ends a session in any provider's game. A round in progress can still be paid.",
    access: 'anyone',
    input: z.object({ sessionId: requestId }),
    output: nothing,
  },
} as const satisfies Routes;
