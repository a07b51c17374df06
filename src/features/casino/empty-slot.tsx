import { type ReactElement, useState } from 'react';
import { t } from '#client/i18n.ts';
import { useStore } from '#client/store.ts';
import { SearchBox } from '#widgets/search-box.tsx';
import { filterGames, type LobbyGame } from './catalogue.ts';
import { WithGames } from './catalogue-state.tsx';
import { GameList } from './game-list.tsx';
import styles from './play.module.scss';
import { changeSeating, seatingStore } from './saved.ts';
import { offerGame } from './start-game.ts';
import { useCatalogue } from './use-catalogue.ts';

const MAX_LISTED = 30;

/** A slot without a game offers those that have no slot yet. */
export function EmptySlot({ slot }: { readonly slot: number }): ReactElement {
  const state = useCatalogue();
  const slots = useStore(seatingStore, (seating) => seating.slots);
  const [search, setSearch] = useState('');
  const title = t('casino.multi.choose', { number: slot + 1 });
  const games = filterGames(state.catalogue.games, search, [])
    .slice(0, MAX_LISTED)
    .filter(({ key }) => !slots.some((seat) => seat?.gameKey === key));

  function pick(game: LobbyGame): void {
    changeSeating((seating) => ({ ...seating, activeSlot: slot }));
    offerGame(game);
  }

  return (
    <section className={styles.emptySlot} aria-label={title}>
      <h2>{title}</h2>
      <SearchBox label={t('casino.search.label')} text={search} onChange={setSearch} />
      <div className={styles.offered}>
        <WithGames state={state} games={games} empty={<p>{t('casino.search.none')}</p>}>
          <GameList games={games} onPick={pick} />
        </WithGames>
      </div>
    </section>
  );
}
