import { type CasinoGame, gameKey, PROVIDERS } from './casino.ts';
import { PATHS } from './paths.ts';

export function gamePath(game: CasinoGame): string {
  return `${game.isLive ? PATHS.liveCasinoGame : PATHS.tableGame}/${gameKey(game)}`;
}

/** The game that an address names. Only its identifier must be in the right case. */
export function gameKeyAt(path: string): string | undefined {
  const [, area = '', provider, identifier, ...rest] = path.replace(/\/$/, '').split('/');
  const isGameArea = [PATHS.tableGame, PATHS.liveCasinoGame].some(
    (root) => root === `/${area.toLowerCase()}`,
  );
  if (!isGameArea || !provider || !identifier || rest.length > 0) return undefined;

  const known = Object.keys(PROVIDERS).find((key) => key.toLowerCase() === provider.toLowerCase());
  return gameKey({ provider: known ?? provider, identifier });
}
