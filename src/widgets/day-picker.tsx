import type { ReactElement } from 'react';
import { useShowDate, useStartOfDay } from '#client/dates.ts';
import { t } from '#client/i18n.ts';
import { Chips } from '#ui/chips.tsx';
import styles from './day-picker.module.scss';

interface DayPickerProps<Day> {
  /** Each is counted from today. Null stands for all of them. */
  readonly days: readonly Day[];
  readonly selected: Day;
  readonly onSelect: (day: Day) => void;
}

export function DayPicker<Day extends number | null>(props: DayPickerProps<Day>): ReactElement {
  const showDate = useShowDate();
  const startOf = useStartOfDay();

  return (
    <Chips label={t('days.label')}>
      {props.days.map((day) => (
        <button
          key={day}
          type="button"
          className={styles.day}
          aria-pressed={day === props.selected}
          onClick={() => props.onSelect(day)}
        >
          {day === null ? (
            t('days.all')
          ) : (
            <>
              {day === 0 ? t('days.today') : showDate(startOf(day), 'weekday')}{' '}
              <small>{showDate(startOf(day), 'day')}</small>
            </>
          )}
        </button>
      ))}
    </Chips>
  );
}
