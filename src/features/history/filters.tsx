import type { ReactElement } from 'react';
import { languageTag, t } from '#client/i18n.ts';
import { nowStore } from '#client/now.ts';
import { SPORT_ALIASES, sportType } from '#contract/sports.ts';
import { Checkbox } from '#ui/choice.tsx';
import { Disclosure } from '#ui/disclosure.tsx';
import { TextField } from '#ui/field.tsx';
import { Select } from '#ui/select.tsx';
import { sportName } from '#widgets/names.ts';
import styles from './history.module.scss';
import type { HistoryList } from './lists.ts';
import { PERIOD_NAMES, type PeriodName, type Range, rangeBefore, rangeOfDays } from './periods.ts';

export interface Filter {
  readonly period: PeriodName;
  /** When the period was chosen. It does not slide, or rows would move between pages. */
  readonly chosenAtMs: number;
  readonly firstDay: string;
  readonly lastDay: string;
  readonly type: string;
  readonly sportIds: readonly number[];
}

export function newFilter(period: PeriodName): Filter {
  return { period, chosenAtMs: nowStore.get(), firstDay: '', lastDay: '', type: '', sportIds: [] };
}

/** Null while the days are the wrong way round. */
export function rangeOf(
  { period, chosenAtMs, firstDay, lastDay }: Filter,
  timezone: number | null,
): Range | null {
  const range =
    period === 'custom' ? rangeOfDays(firstDay, lastDay, timezone) : rangeBefore(chosenAtMs, period);

  return range.from && range.to && range.from >= range.to ? null : range;
}

interface FiltersProps {
  readonly list: HistoryList;
  readonly filter: Filter;
  readonly isBackwards: boolean;
  readonly onChange: (changes: Partial<Filter>) => void;
}

export function Filters({ list, filter, isBackwards, onChange }: FiltersProps): ReactElement {
  return (
    <div className={styles.filters}>
      <Select
        label={t('history.period.label')}
        options={PERIOD_NAMES.map((value) => ({ value, label: t(`history.period.${value}`) }))}
        value={filter.period}
        onChange={(period) => onChange({ period, chosenAtMs: nowStore.get() })}
      />
      {list.types ? (
        <Select
          label={t('history.type')}
          options={[{ value: '', label: t('history.allTypes') }, ...list.types()]}
          value={filter.type}
          onChange={(type) => onChange({ type })}
        />
      ) : (
        <span />
      )}
      {filter.period === 'custom' && (
        <>
          <TextField
            type="date"
            label={t('history.period.from')}
            value={filter.firstDay}
            onChange={({ target }) => onChange({ firstDay: target.value })}
          />
          <TextField
            type="date"
            label={t('history.period.to')}
            value={filter.lastDay}
            error={isBackwards ? t('history.period.backwards') : undefined}
            onChange={({ target }) => onChange({ lastDay: target.value })}
          />
        </>
      )}
      {list.shape === 'tickets' && (
        <SportFilter ids={filter.sportIds} onChange={(sportIds) => onChange({ sportIds })} />
      )}
    </div>
  );
}

function SportFilter({
  ids,
  onChange,
}: {
  readonly ids: readonly number[];
  readonly onChange: (ids: number[]) => void;
}): ReactElement {
  const sports = SPORT_ALIASES.map(sportType);
  const names = new Intl.ListFormat(languageTag, { type: 'unit' }).format(
    sports.filter(({ ID }) => ids.includes(ID)).map(sportName),
  );

  return (
    <div className={styles.wide}>
      <Disclosure label={names ? t('history.someSports', { names }) : t('history.sports')}>
        <div className={styles.sports}>
          {sports.map((sport) => (
            <Checkbox
              key={sport.ID}
              isChecked={ids.includes(sport.ID)}
              onChange={(isChecked) =>
                onChange(isChecked ? [...ids, sport.ID] : ids.filter((id) => id !== sport.ID))
              }
            >
              {sportName(sport)}
            </Checkbox>
          ))}
        </div>
      </Disclosure>
    </div>
  );
}
