import { CalendarX, Heart, SearchX } from 'lucide-react';
import type { ReactElement } from 'react';
import { favoritesStore } from '#client/favorites.ts';
import { t } from '#client/i18n.ts';
import { useStore } from '#client/store.ts';
import { useAppliedSearch } from '#client/use-applied-search.ts';
import { isEsport as isGame } from '#contract/sport-type.ts';
import { Button } from '#ui/button.tsx';
import { EmptyState, Message, Skeleton } from '#ui/states.tsx';
import { LoadFailure } from '#widgets/load-failure.tsx';
import { DAYS_BACK, dayStore, keyOf, type Narrowing } from './choice.ts';
import { useTournaments } from './queries.ts';
import { ResultTree } from './result-tree.tsx';
import styles from './results-page.module.scss';

const EMPTY_ICONS = { day: CalendarX, search: SearchX, favorites: Heart };

interface DayResultsProps {
  readonly isEsport: boolean;
  readonly narrowing: Narrowing;
  /** As typed in the search box. */
  readonly text: string;
}

export function DayResults({ isEsport, narrowing, text }: DayResultsProps): ReactElement {
  const search = useAppliedSearch(text);
  const favorites = useStore(favoritesStore);
  const { data, isError, isPlaceholderData, refetch } = useTournaments({
    ...(search !== '' && { Search: search }),
    ...(narrowing === 'outrights' && { IsOutright: true }),
  });
  if (!data)
    return isError ? <LoadFailure onRetry={refetch} /> : <Skeleton label={t('site.loading')} rows={8} />;

  const { Search = '' } = data.request;
  const tournaments = data.Tournaments.filter(({ SportType, Tournament }) => {
    if (typeof narrowing !== 'string') return SportType.ID === narrowing.ID;

    return isGame(SportType) === isEsport && (narrowing !== 'favorites' || favorites.includes(Tournament.ID));
  });
  const count = tournaments.reduce((sum, { MatchesCount }) => sum + MatchesCount, 0);

  return (
    <div className={styles.results} aria-busy={isPlaceholderData}>
      <p role="status" className={styles.unseen}>
        {t('results.count', { count })}
      </p>
      {count === 0 ? (
        <NoResults search={Search} isOfFavorites={narrowing === 'favorites'} />
      ) : (
        <ResultTree
          view={`${isEsport}/${keyOf(narrowing)}`}
          tournaments={tournaments}
          request={data.request}
        />
      )}
      {data.IsTruncated && <Message tone="neutral">{t('results.truncated')}</Message>}
    </div>
  );
}

function NoResults({
  search,
  isOfFavorites,
}: {
  readonly search: string;
  readonly isOfFavorites: boolean;
}): ReactElement {
  const day = useStore(dayStore);
  const cause = search === '' ? (isOfFavorites ? 'favorites' : 'day') : 'search';

  return (
    <EmptyState
      icon={EMPTY_ICONS[cause]}
      title={t(`results.empty.${cause}.title`, { search })}
      text={t(`results.empty.${cause}.text`)}
    >
      {day > -DAYS_BACK && <Button onClick={() => dayStore.set(day - 1)}>{t('results.dayBefore')}</Button>}
    </EmptyState>
  );
}
