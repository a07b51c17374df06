import { launchRequest } from '#contract/casino-integrations.ts';
import type { ApiClient } from './api-client.ts';
import { StudioClient } from './studio-client.ts';

/** Launches a house game through whichever provider the lobby offers it under, and gives its frame's address. */
export async function launchHouseGame(
  client: ApiClient,
  name: string,
  isDemo: boolean,
  language = 'en-US',
): Promise<string> {
  const { Games } = await client.call('GET /api/casino/games');
  const game = Games.find(({ identifier }) => identifier === name);
  if (!game) throw new Error(`The lobby has no game ${name}.`);

  const [key, query] = launchRequest(game, { isDemo, language, isMobile: false });
  return (await client.call(key, query)).Url;
}

/** A client for the session of a frame's address. */
export function studioClientAt(origin: string, address: string): StudioClient {
  return new StudioClient(origin, new URLSearchParams(address.split('#')[1]).get('token') ?? '');
}
