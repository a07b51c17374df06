import { type ReactElement, useEffect } from 'react';
import { useLocation } from 'wouter';
import { t } from '#client/i18n.ts';
import { closeOverlay, useIsOverlayOpen } from '#client/overlays.ts';
import { useStore } from '#client/store.ts';
import { CASINO_PATHS } from '#contract/casino-shelves.ts';
import { gamePath } from '#contract/game-paths.ts';
import { isUnder } from '#contract/paths.ts';
import { Dialog } from '#ui/dialog.tsx';
import { FavoriteButton } from './favorite-button.tsx';
import { changeSeating } from './saved.ts';
import { type Mode, seatInSlot } from './seating.ts';
import { StartChoices } from './start-choices.tsx';
import { offeredGameStore } from './start-game.ts';
import { useHasMultiView } from './use-catalogue.ts';

const close = (): void => closeOverlay('start-game');

export function StartDialog(): ReactElement | null {
  const [path, navigate] = useLocation();
  const isOpen = useIsOverlayOpen('start-game');
  const game = useStore(offeredGameStore);
  const isForSlot = useHasMultiView() && isUnder(path, CASINO_PATHS.multiView);

  // A reload keeps the history's entry, but not the game.
  useEffect(() => {
    if (isOpen && !game) close();
  }, [isOpen, game]);

  if (!isOpen || !game) return null;

  const start = (mode: Mode): void => {
    const seat = { gameKey: game.key, mode };
    changeSeating((seating) => (isForSlot ? seatInSlot(seating, seat) : { ...seating, single: seat }));

    // The game takes the modal's place in the history, so that Back leads to the list.
    if (isForSlot || path === gamePath(game)) close();
    else navigate(gamePath(game), { replace: true });
  };

  return (
    <Dialog
      title={game.title}
      closeLabel={t('site.close')}
      headerExtra={<FavoriteButton game={game} />}
      onClose={close}
    >
      <StartChoices game={game} onStart={start} />
    </Dialog>
  );
}
