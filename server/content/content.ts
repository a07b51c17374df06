import type { Language } from '#contract/languages.ts';
import type { Config } from '#server/config.ts';
import type { GameDirectory } from './game-directory.ts';
import type { Library } from './library.ts';
import type { MatchDirectory } from './match-directory.ts';
import type { Names } from './names.ts';
import type { Values } from './placeholders.ts';

export interface Content {
  readonly config: Config;
  /** Those offered, the default first. */
  readonly languages: readonly [Language, ...Language[]];
  readonly library: Library;
  readonly matches: MatchDirectory;
  readonly games: GameDirectory;
  readonly names: Names;
}

export function siteValues({ config, matches, games }: Content, { tag }: Language): Values {
  return {
    brand: config.brand.name,
    minimumAge: String(config.jurisdiction.minimumAge),
    sportCount: async () => matches.sportCount().toLocaleString(tag),
    gameCount: async () => (await games.count()).toLocaleString(tag),
  };
}
