import type { ReactElement } from 'react';
import type { LobbyGame } from './catalogue.ts';
import { FavoriteButton } from './favorite-button.tsx';
import { GameArt } from './game-art.tsx';
import styles from './game-list.module.scss';

interface GameListProps {
  readonly games: readonly LobbyGame[];
  readonly onPick: (game: LobbyGame) => void;
}

/** A few games in a narrow place. */
export function GameList({ games, onPick }: GameListProps): ReactElement {
  return (
    <ul>
      {games.map((game) => (
        <li key={game.key} className={styles.item}>
          <button type="button" className={styles.game} data-game={game.key} onClick={() => onPick(game)}>
            <GameArt game={game} />
            <span className={styles.names}>
              <strong>{game.title}</strong> <small>{game.providerName}</small>
            </span>
          </button>
          <FavoriteButton game={game} />
        </li>
      ))}
    </ul>
  );
}
