import { Heart } from 'lucide-react';
import type { ReactElement } from 'react';
import { t } from '#client/i18n.ts';
import { useStore } from '#client/store.ts';
import { IconButton } from '#ui/button.tsx';
import type { LobbyGame } from './catalogue.ts';
import styles from './game-tile.module.scss';
import { favoritesStore, toggleFavorite } from './saved.ts';

export function FavoriteButton({ game }: { readonly game: LobbyGame }): ReactElement {
  const isFavorite = useStore(favoritesStore, (keys) => keys.includes(game.key));

  return (
    <IconButton
      icon={Heart}
      label={t(isFavorite ? 'favorite.remove' : 'favorite.add')}
      aria-description={game.title}
      className={styles.heart}
      data-favorite={isFavorite}
      onClick={() => toggleFavorite(game.key)}
    />
  );
}
