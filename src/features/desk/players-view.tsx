import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { showMoney } from '#client/format.ts';
import { t } from '#client/i18n.ts';
import { createStore, useStore } from '#client/store.ts';
import { useAppliedSearch } from '#client/use-applied-search.ts';
import { deskPath } from '#contract/desk-paths.ts';
import type { DeskPlayer } from '#contract/routes/desk.ts';
import { SearchBox } from '#widgets/search-box.tsx';
import styles from './desk.module.scss';
import { Paged } from './paged.tsx';
import { BALANCES, PlayerBadges } from './player-view.tsx';
import { useDeskQuery } from './requests.ts';
import { Table } from './table.tsx';

/** Outlives the view, so that coming back from a player finds the list as it was. */
const choiceStore = createStore({ text: '', Page: 1 });

export function PlayersView(): ReactElement {
  const { text, Page } = useStore(choiceStore);
  const players = useDeskQuery('GET /api/desk/players', { Search: useAppliedSearch(text), Page }, false);

  return (
    <>
      <div className={styles.tools}>
        <SearchBox
          label={t('desk.player.search')}
          text={text}
          onChange={(typed) => choiceStore.set({ text: typed, Page: 1 })}
        />
      </div>
      <Paged
        query={players}
        empty={t('desk.player.empty')}
        onPage={(next) => choiceStore.set({ text, Page: next })}
      >
        {(rows) => (
          <div className={styles.panel}>
            <Table<DeskPlayer>
              label={t('desk.section.players')}
              rows={rows}
              keyOf={({ ID }) => ID}
              columns={[
                { label: t('desk.column.Player'), cell: (player) => <PlayerName {...player} /> },
                { label: t('desk.column.Type'), cell: (player) => <PlayerBadges {...player} /> },
                ...BALANCES.map((kind) => ({
                  label: t(`desk.player.${kind}`),
                  isFigure: true,
                  cell: (player: DeskPlayer) => showMoney(player[kind], player.Currency),
                })),
              ]}
            />
          </div>
        )}
      </Paged>
    </>
  );
}

function PlayerName({ ID, UserName, FullName, Email }: DeskPlayer): ReactElement {
  return (
    <Link href={deskPath('players', ID)} className={styles.link}>
      {UserName}
      <small>{[`#${ID}`, FullName, Email !== UserName && Email].filter(Boolean).join(' · ')}</small>
    </Link>
  );
}
