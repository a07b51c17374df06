import { type CasinoGame, isOpenTo } from '#contract/casino.ts';
import { type IntegrationKey, type LaunchMeaning, launchParameters } from '#contract/casino-integrations.ts';
import type { Launch } from '#contract/routes/casino.ts';
import type { Currency } from '#core/money.ts';
import { succeed } from '#core/outcome.ts';
import type { Call } from '#server/http/handlers.ts';
import { type Answer, refuse } from '#server/refusal.ts';
import { errorMessage } from '#server/user-error.ts';
import { type Audience, audienceOf } from './audience.ts';
import type { Casino } from './casino.ts';
import { type Catalogue, providerUnavailable } from './catalogue.ts';
import { checkMayPlay, makeRoomFor, startGameSession } from './game-sessions.ts';

/** A launch call's query, by what each parameter means. */
export type LaunchWish = Readonly<Partial<Record<LaunchMeaning, string | undefined>>>;

export function readWish(
  key: IntegrationKey,
  query: Readonly<Record<string, string | undefined>>,
): LaunchWish {
  return Object.fromEntries(
    Object.entries(launchParameters(key)).map(([name, meaning]) => [meaning, query[name]]),
  );
}

export async function launchGame(
  casino: Casino,
  catalogue: Catalogue,
  key: IntegrationKey,
  wish: LaunchWish,
  call: Call<'anyone'>,
): Promise<Answer<Launch>> {
  const games = await catalogue.gamesOf(key);
  if (!games.ok) return games;

  const provider = catalogue.providers.get(key);
  const game = games.value.find(
    (each) =>
      each.identifier === (wish.identifier ?? each.identifier) &&
      each.provider === (wish.provider || each.provider),
  );
  if (!provider || !game) return refuse('NotFound', 'This provider has no such game.');

  const isDemo = wish.isDemo === 'true';
  const audience = audienceOf(casino, {}, call);
  const allowed = checkLaunch(casino, game, isDemo, audience, call);
  if (!allowed.ok) return allowed;

  const { currency } = audience;
  const { language = 'en' } = wish;
  const isMobile = wish.isMobile === 'true' || wish.device?.toLowerCase() === 'mobile';
  const { session, token } = await startGameSession(casino, {
    caller: provider.caller,
    game,
    isDemo,
    currency,
    signIn: call.session,
    address: call.client.address,
  });

  let Url: string;
  try {
    const deadline = AbortSignal.timeout(casino.settings.deadlineMs);
    Url = await provider.launch({ game, token, currency, isDemo, isMobile, language }, deadline);
  } catch (error) {
    casino.log.warn(`Cannot launch ${game.identifier} at ${key}: ${errorMessage(error)}`);
    await casino.sql.deleteFrom('game_sessions').where('id', '=', session.id).execute();
    return providerUnavailable(key);
  }
  await makeRoomFor(casino, session);

  const launch = { Url, SessionId: session.id, IsDemo: isDemo };
  if (key !== 'rocket') return succeed(launch);

  const LaunchGameData = {
    BrandId: 'pitchside',
    GameId: game.identifier,
    RoomId: game.identifier,
    UserToken: token,
    UserName: session.display_name,
    Lang: language,
    CurrencyIconURL: currencyIcon(currency),
  };
  return succeed({ ...launch, LaunchGameData });
}

function checkLaunch(
  { clock }: Casino,
  game: CasinoGame,
  isDemo: boolean,
  { country, currency }: Audience,
  { session }: Call<'anyone'>,
): Answer<null> {
  if (!isDemo && !session) return refuse('NotSignedIn', 'Sign in to play for real.');
  if (!isDemo && session?.user.is_staff)
    return refuse('NoPrivilegesException', 'Staff accounts cannot play.');
  if (isDemo && !game.hasDemo) return refuse('GameUnavailable', 'This game has no demo.');
  if (!isOpenTo(game, country, currency))
    return refuse('GameUnavailable', 'This game is not offered in your country or currency.');

  return session ? checkMayPlay(session.user, new Date(clock.now())) : succeed(null);
}

function currencyIcon(currency: Currency): string {
  const coin = '<circle cx="24" cy="24" r="24" fill="#f5c542"/>';
  const code = `<text x="24" y="28" text-anchor="middle" font-family="sans-serif" font-size="12">${currency}</text>`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 48 48">${coin}${code}</svg>`;

  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}
