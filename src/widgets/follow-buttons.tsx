import { Heart, Pin } from 'lucide-react';
import type { ReactElement } from 'react';
import { favoritesStore, toggleFavorite } from '#client/favorites.ts';
import { t } from '#client/i18n.ts';
import { pin, pinsStore, unpin } from '#client/pins.ts';
import { useStore } from '#client/store.ts';
import type { Match } from '#contract/match.ts';
import { IconButton } from '#ui/button.tsx';
import styles from './follow-buttons.module.scss';

export function HeartButton({ tournamentId }: { readonly tournamentId: number }): ReactElement {
  const isOn = useStore(favoritesStore, (ids) => ids.includes(tournamentId));

  return (
    <IconButton
      icon={Heart}
      className={isOn ? styles.on : undefined}
      label={t(isOn ? 'favorite.remove' : 'favorite.add')}
      onClick={() => toggleFavorite(tournamentId)}
    />
  );
}

export function PinButton({ match }: { readonly match: Pick<Match, 'ID' | 'Name'> }): ReactElement {
  const isOn = useStore(pinsStore, (pins) => pins.some(({ matchId }) => matchId === match.ID));

  return (
    <IconButton
      icon={Pin}
      className={isOn ? styles.on : undefined}
      label={t(isOn ? 'pin.remove' : 'pin.add')}
      onClick={() => (isOn ? unpin(match.ID) : pin(match))}
    />
  );
}
