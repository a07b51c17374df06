import { type CSSProperties, type ReactElement, useState } from 'react';
import { CASINO_CATEGORIES } from '#contract/casino.ts';
import { casinoShelf } from '#contract/casino-shelves.ts';
import type { LobbyGame } from './catalogue.ts';
import styles from './game-tile.module.scss';
import { useIsSlowMode } from './saved.ts';
import { shelfIcon } from './shelf-looks.ts';

/** The game's picture. Without one, and on a slow connection, its category's icon on a colour of its own. */
export function GameArt({ game }: { readonly game: LobbyGame }): ReactElement {
  const [brokenUrl, setBrokenUrl] = useState('');
  const { imageUrl } = game;
  const hasPicture = !useIsSlowMode() && imageUrl && imageUrl !== brokenUrl;
  const category = CASINO_CATEGORIES.findLast((name) => game.categories.includes(name));
  const Icon = shelfIcon(casinoShelf(category ?? 'casual'));

  return (
    <span className={styles.art} style={hueOf(game.title)}>
      {hasPicture ? (
        <img
          src={imageUrl}
          alt=""
          loading="lazy"
          decoding="async"
          referrerPolicy="no-referrer"
          draggable={false}
          onError={() => setBrokenUrl(imageUrl)}
        />
      ) : (
        <Icon strokeWidth={1.5} aria-hidden />
      )}
    </span>
  );
}

function hueOf(name: string): CSSProperties {
  const hue = [...name].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 359, 7);

  return { '--hue': hue } as CSSProperties;
}
