import { type ReactElement, useState } from 'react';
import { Link } from 'wouter';
import { t } from '#client/i18n.ts';
import { casinoShelf, shelfPath } from '#contract/casino-shelves.ts';
import { buttonClass } from '#ui/button.tsx';
import { Tabs } from '#ui/tabs.tsx';
import { WithGames } from './catalogue-state.tsx';
import { EmptyShelf } from './empty-shelf.tsx';
import { GameList } from './game-list.tsx';
import { shelfIcon } from './shelf-looks.ts';
import styles from './sidebars.module.scss';
import { offerGame } from './start-game.ts';
import { useCatalogue } from './use-catalogue.ts';
import { useShelves } from './use-shelves.ts';

const TABS = ['recent', 'popular', 'favorites'] as const;
const MAX_LISTED = 30;

/** The right sidebar, from which a game can be opened beside, or in place of, the running one. */
export function GamesPanel(): ReactElement {
  const [tab, setTab] = useState<(typeof TABS)[number]>('popular');
  const shelf = casinoShelf(tab);
  const state = useCatalogue(shelf);
  const gamesOn = useShelves(state.catalogue);
  const games = gamesOn(shelf);
  const tabs = TABS.map((key) => ({
    key,
    label: t(`casino.panel.${key}`),
    icon: shelfIcon(casinoShelf(key)),
    count: key === 'popular' ? undefined : gamesOn(casinoShelf(key)).length,
  }));

  return (
    <Tabs label={t('casino.panel.label')} tabs={tabs} selected={tab} onSelect={setTab}>
      <div key={tab} className={styles.games}>
        <WithGames state={state} games={games} empty={<EmptyShelf shelf={shelf} />}>
          <GameList games={games.slice(0, MAX_LISTED)} onPick={offerGame} />
        </WithGames>
        {games.length > MAX_LISTED && (
          <Link href={shelfPath(shelf)} className={buttonClass('quiet')}>
            {t('casino.viewAll')}
          </Link>
        )}
      </div>
    </Tabs>
  );
}
