import { memo, type ReactElement, useState } from 'react';
import { t } from '#client/i18n.ts';
import { useStore } from '#client/store.ts';
import type { LobbyGame } from './catalogue.ts';
import { FavoriteButton } from './favorite-button.tsx';
import { GameArt } from './game-art.tsx';
import styles from './game-tile.module.scss';
import { favoritesStore } from './saved.ts';
import { offerGame } from './start-game.ts';

export const GameTile = memo(function GameTile({ game }: { readonly game: LobbyGame }): ReactElement {
  // The heart is half of a tile's elements, and most tiles scroll past without needing it.
  const [isReached, setReached] = useState(false);
  const isFavorite = useStore(favoritesStore, (keys) => keys.includes(game.key));
  const reach = (): void => setReached(true);

  return (
    <li className={styles.tile} onMouseMove={reach} onFocus={reach}>
      <button type="button" className={styles.cover} data-game={game.key} onClick={() => offerGame(game)}>
        <GameArt game={game} />
        <span className={styles.caption}>
          <strong>{game.title}</strong> <small>{game.providerName}</small>
        </span>
        {game.isLive && <span className={styles.live}>{t('nav.live')}</span>}
      </button>
      {(isReached || isFavorite) && <FavoriteButton game={game} />}
    </li>
  );
});
