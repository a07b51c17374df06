import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { localName } from '#client/glossary.ts';
import { load } from '#client/http.ts';
import { t } from '#client/i18n.ts';
import { gameKey } from '#contract/casino.ts';
import { PATHS } from '#contract/paths.ts';
import { buttonClass } from '#ui/button.tsx';

/** To the game that free spins play in. Only the catalogue knows its provider, so until then it leads to the lobby. */
export function PlayLink({ identifier }: { readonly identifier: string }): ReactElement {
  const { data: game } = useQuery({
    queryKey: ['free-spin-games'],
    queryFn: () => load('GET /api/casino/games', {}),
    select: ({ Games }) => Games.find((each) => each.identifier === identifier),
  });

  return (
    <Link
      href={game ? `${PATHS.tableGame}/${gameKey(game)}` : PATHS.casino}
      className={buttonClass('primary')}
    >
      {game ? t('bonus.playGame', { game: localName(game.title) }) : t('bonus.play')}
    </Link>
  );
}
