import { RefreshCw } from 'lucide-react';
import type { ReactElement } from 'react';
import { t } from '#client/i18n.ts';
import { useRemembered } from '#client/remembered.ts';
import { useStore } from '#client/store.ts';
import { isEsport as isGame, type SportType } from '#contract/sport-type.ts';
import { isSportAlias, sportType } from '#contract/sports.ts';
import { IconButton } from '#ui/button.tsx';
import { Chips } from '#ui/chips.tsx';
import { DayPicker } from '#widgets/day-picker.tsx';
import { sportName } from '#widgets/names.ts';
import { NotFoundPage, Page, PageHeading, SourceNote } from '#widgets/page.tsx';
import { SearchBox } from '#widgets/search-box.tsx';
import { branchesOf } from './branches.ts';
import { DAYS_BACK, dayStore, type Narrowing } from './choice.ts';
import { DayResults } from './day-results.tsx';
import { NarrowingLink, useNarrowing } from './narrowing-link.tsx';
import { refreshResults, useTournaments } from './queries.ts';
import styles from './results-page.module.scss';

const DAYS = Array.from({ length: DAYS_BACK + 1 }, (_, daysAgo) => 0 - daysAgo);

interface ResultsPageProps {
  readonly isEsport: boolean;
  /** The alias of the game in the address. */
  readonly sport?: string | undefined;
}

export function ResultsPage({ isEsport, sport }: ResultsPageProps): ReactElement {
  const day = useStore(dayStore);
  const chosen = useNarrowing(isEsport);
  const [text, setText] = useRemembered(`results/search/${isEsport}`, '');

  const addressed = sport !== undefined && isSportAlias(sport) ? sportType(sport) : null;
  if (sport !== undefined && (!addressed || isGame(addressed) !== isEsport)) return <NotFoundPage />;

  const narrowing = addressed ?? chosen;
  const name = addressed ? sportName(addressed) : isEsport && t('results.esports');
  const title = name ? t('results.titleOf', { name }) : t('results.title');

  return (
    <Page name="results" title={title}>
      <PageHeading title={title}>
        <SourceNote />
      </PageHeading>
      <DayPicker days={DAYS} selected={day} onSelect={dayStore.set} />
      <div className={styles.tools}>
        <SearchBox label={t('results.search')} text={text} onChange={setText} />
        <IconButton icon={RefreshCw} label={t('results.refresh')} onClick={refreshResults} />
      </div>
      <NarrowingChips isEsport={isEsport} narrowing={narrowing} />
      <DayResults isEsport={isEsport} narrowing={narrowing} text={text} />
    </Page>
  );
}

function NarrowingChips({
  isEsport,
  narrowing,
}: {
  readonly isEsport: boolean;
  readonly narrowing: Narrowing;
}): ReactElement {
  const { data } = useTournaments();
  const sports: { SportType: SportType; count: number }[] = branchesOf(
    data?.Tournaments.filter(({ SportType }) => isGame(SportType) === isEsport) ?? [],
    'SportType',
  );

  // The chosen sport keeps its chip on a day when it has no results.
  if (typeof narrowing !== 'string' && !sports.some(({ SportType }) => SportType.ID === narrowing.ID)) {
    sports.unshift({ SportType: narrowing, count: 0 });
  }

  return (
    <Chips label={t('results.narrow')}>
      {(['all', 'favorites', 'outrights'] as const).map((kind) => (
        <NarrowingLink key={kind} narrowing={kind} isAmongEsports={isEsport} />
      ))}
      {sports.map(({ SportType, count }) => (
        <NarrowingLink key={SportType.ID} narrowing={SportType} count={count} />
      ))}
    </Chips>
  );
}
