import type { ReactElement, ReactNode } from 'react';
import { t } from '#client/i18n.ts';
import type { Period } from '#contract/market.ts';
import type { Match } from '#contract/match.ts';
import { Chips } from '#ui/chips.tsx';
import { inOrderOfPlay } from '#widgets/market-families.ts';
import { columnHeading } from '#widgets/market-kind.ts';
import { periodName } from '#widgets/names.ts';
import type { MarketGroup } from './market-groups.ts';
import { CATEGORIES, type Category } from './market-types.ts';
import styles from './match-page.module.scss';

/** Null is any. */
export interface MarketFilter {
  readonly category: Category | null;
  readonly period: Period | null;
}

export const NO_FILTER: MarketFilter = { category: null, period: null };

export function passes(group: MarketGroup, { category, period }: MarketFilter): boolean {
  return (category ?? group.category) === group.category && (period ?? group.period) === group.period;
}

interface MarketFiltersProps {
  readonly match: Match;
  readonly groups: readonly MarketGroup[];
  readonly filter: MarketFilter;
  readonly onChange: (filter: MarketFilter) => void;
  /** Goes at the end of the first row. */
  readonly children: ReactNode;
}

export function MarketFilters({
  match,
  groups,
  filter,
  onChange,
  children,
}: MarketFiltersProps): ReactElement {
  const categories = CATEGORIES.filter(
    (category) => category === filter.category || groups.some((group) => group.category === category),
  );
  const periods = inOrderOfPlay([...groups, filter].flatMap(({ period }) => period ?? []));

  function chip(label: string, change: Partial<MarketFilter>): ReactElement {
    const next = { ...filter, ...change };
    const isChosen = next.category === filter.category && next.period === filter.period;

    return (
      <button key={label} type="button" aria-pressed={isChosen} onClick={() => onChange(next)}>
        {label}
      </button>
    );
  }

  return (
    <>
      <div className={styles.bar}>
        <Chips label={t('markets.byType')}>
          {chip(t('markets.all'), { category: null })}
          {(categories.length > 1 || filter.category !== null) &&
            categories.map((category) => chip(categoryName(match, category), { category }))}
        </Chips>
        {children}
      </div>
      {(periods.length > 1 || filter.period !== null) && (
        <Chips label={t('markets.byPeriod')}>
          {chip(t('markets.allPeriods'), { period: null })}
          {periods.map((period) =>
            chip(period === 'match' ? t('markets.wholeMatch') : periodName(period, match.SportType), {
              period,
            }),
          )}
        </Chips>
      )}
    </>
  );
}

function categoryName({ SportType: sport, IsOutright }: Match, category: Category): string {
  if (IsOutright && category === 'winner') return t('column.winner.other');

  const hasColumn = category === 'winner' || category === 'handicap' || category === 'total';

  return hasColumn ? columnHeading(sport, category) : t(`markets.category.${category}`);
}
