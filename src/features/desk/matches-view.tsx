import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { localName } from '#client/glossary.ts';
import { t } from '#client/i18n.ts';
import { createStore, useStore } from '#client/store.ts';
import { useAppliedSearch } from '#client/use-applied-search.ts';
import { MATCH_VIEWS } from '#contract/desk.ts';
import { deskPath } from '#contract/desk-paths.ts';
import type { DeskMatch } from '#contract/routes/desk-markets.ts';
import { Chips } from '#ui/chips.tsx';
import { SearchBox } from '#widgets/search-box.tsx';
import styles from './desk.module.scss';
import { exposureColumns } from './exposure.tsx';
import { MatchState, whereOf } from './match-state.tsx';
import { Paged } from './paged.tsx';
import { useDeskQuery } from './requests.ts';
import { Table } from './table.tsx';

/** Outlives the view, so that coming back from a match finds the list as it was. */
const choiceStore = createStore<{ View: (typeof MATCH_VIEWS)[number]; text: string; Page: number }>({
  View: 'open',
  text: '',
  Page: 1,
});

export function MatchesView(): ReactElement {
  const { View, text, Page } = useStore(choiceStore);
  const Search = useAppliedSearch(text);
  const matches = useDeskQuery('GET /api/desk/matches', { View, Search, Page });

  return (
    <>
      <div className={styles.tools}>
        <Chips label={t('desk.section.matches')}>
          {MATCH_VIEWS.map((view) => (
            <button
              key={view}
              type="button"
              aria-pressed={Search === '' && view === View}
              onClick={() => choiceStore.set({ View: view, text: '', Page: 1 })}
            >
              {t(`desk.match.view.${view}`)}
            </button>
          ))}
        </Chips>
        <SearchBox
          label={t('desk.match.search')}
          text={text}
          onChange={(typed) => choiceStore.set({ View, text: typed, Page: 1 })}
        />
      </div>
      <Paged
        query={matches}
        empty={t(`desk.match.empty.${Search === '' ? View : 'search'}`)}
        onPage={(next) => choiceStore.set({ View, text, Page: next })}
      >
        {(rows) => (
          <>
            <div className={styles.panel}>
              <Table<DeskMatch>
                label={t('desk.section.matches')}
                rows={rows}
                keyOf={({ Match }) => Match.ID}
                columns={[
                  { label: t('desk.column.Match'), cell: (row) => <MatchName {...row} /> },
                  { label: t('desk.column.State'), cell: (row) => <MatchState {...row} /> },
                  ...exposureColumns('Stake', 'Liability'),
                ]}
              />
            </div>
            <p className={styles.note}>{t('desk.match.liability')}</p>
          </>
        )}
      </Paged>
    </>
  );
}

function MatchName({ Match }: DeskMatch): ReactElement {
  return (
    <Link href={deskPath('matches', Match.ID)} className={styles.link}>
      {localName(Match.Name)}
      <small>{whereOf(Match)}</small>
    </Link>
  );
}
