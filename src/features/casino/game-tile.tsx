import { memo, type ReactElement } from 'react';
import { t } from '#client/i18n.ts';
import type { LobbyGame } from './catalogue.ts';
import { FavoriteButton } from './favorite-button.tsx';
import { GameArt } from './game-art.tsx';
import styles from './game-tile.module.scss';
import { offerGame } from './start-game.ts';

export const GameTile = memo(function GameTile({ game }: { readonly game: LobbyGame }): ReactElement {
  return (
    <li className={styles.tile}>
      <button type="button" className={styles.cover} data-game={game.key} onClick={() => offerGame(game)}>
        <GameArt game={game} />
        <span className={styles.caption}>
          <strong>{game.title}</strong> <small>{game.providerName}</small>
        </span>
        {game.isLive && <span className={styles.live}>{t('nav.live')}</span>}
      </button>
      <FavoriteButton game={game} />
    </li>
  );
});
