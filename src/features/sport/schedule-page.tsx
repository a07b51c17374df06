import { ChevronLeft, ChevronRight } from 'lucide-react';
import { type ReactElement, useEffect } from 'react';
import { useStartOfDay } from '#client/dates.ts';
import { useFeed } from '#client/feed/feed.ts';
import { useLastKnown, useListing } from '#client/feed/listing.ts';
import { t } from '#client/i18n.ts';
import { useRemembered } from '#client/remembered.ts';
import { FIXTURES, type MatchFilter } from '#contract/listing.ts';
import { Button } from '#ui/button.tsx';
import { Checkbox } from '#ui/choice.tsx';
import { Select } from '#ui/select.tsx';
import { DayPicker } from '#widgets/day-picker.tsx';
import { ListedMatches } from '#widgets/listed-matches.tsx';
import { sportName } from '#widgets/names.ts';
import { FeedPage } from '#widgets/page.tsx';
import styles from './schedule-page.module.scss';

const PAGE_SIZE = 20;
const DAYS = [0, 1, 2, 3, 4, 5, 6, null];

interface Choices {
  readonly day: number | null;
  readonly sport: string | null;
  readonly isLiveOnly: boolean;
  readonly page: number;
}

const AT_FIRST: Choices = { day: 0, sport: null, isLiveOnly: false, page: 1 };

export function SchedulePage(): ReactElement {
  const [choices, setChoices] = useRemembered('schedule', AT_FIRST);
  const { day, sport, isLiveOnly, page } = choices;
  const choose = (changes: Partial<Choices>): void => setChoices({ ...choices, page: 1, ...changes });

  const startOf = useStartOfDay();
  const filter: MatchFilter = {
    sections: isLiveOnly ? ['live'] : FIXTURES,
    // Today includes what began yesterday and is still in play.
    fromMs: day ? startOf(day) : undefined,
    beforeMs: day === null ? undefined : startOf(day + 1),
  };
  const sports = useLastKnown(useFeed('sports', filter)) ?? [];
  const listing = useListing({
    ...filter,
    sport: sport ?? undefined,
    sorting: 'time',
    skip: (page - 1) * PAGE_SIZE,
    take: PAGE_SIZE,
  });
  const pageCount = listing && Math.max(1, Math.ceil(listing.total / PAGE_SIZE));

  // Matches leave as they end, and a day can lose its last page or a whole sport.
  const isSportGone =
    sport !== null &&
    listing?.total === 0 &&
    sports.length > 0 &&
    sports.every((one) => one.sport.Alias !== sport);
  useEffect(() => {
    if (isSportGone) choose({ sport: null });
    else if (pageCount && page > pageCount) choose({ page: pageCount });
  });

  function turnTo(next: number): void {
    choose({ page: next });
    window.scrollTo(0, 0);
  }

  return (
    <FeedPage name="schedule" title={t('menu.schedule')}>
      <DayPicker
        days={DAYS}
        selected={day}
        onSelect={(day) => choose({ day, isLiveOnly: isLiveOnly && !day })}
      />
      <div className={styles.filters}>
        <Select
          label={t('nav.sportFilter')}
          isLabelHidden
          options={[
            { value: null, label: t('nav.allSports') },
            ...sports.map(({ sport }) => ({ value: sport.Alias, label: sportName(sport) })),
          ]}
          value={sport}
          onChange={(sport) => choose({ sport })}
        />
        <Checkbox isChecked={isLiveOnly} onChange={(isLiveOnly) => choose({ isLiveOnly, day: 0 })}>
          {t('schedule.liveOnly')}
        </Checkbox>
        <span>{listing && t('nav.matchCount', { count: listing.total })}</span>
      </div>

      <ListedMatches listing={listing} emptyTitle={t('viewMode.empty.early-markets')} />

      {pageCount !== undefined && pageCount > 1 && (
        <nav className={styles.pages} aria-label={t('schedule.pages')}>
          <Button disabled={page <= 1} onClick={() => turnTo(page - 1)}>
            <ChevronLeft size={16} aria-hidden />
            {t('schedule.previous')}
          </Button>
          <span role="status">{t('schedule.page', { page, pageCount })}</span>
          <Button disabled={page >= pageCount} onClick={() => turnTo(page + 1)}>
            {t('schedule.next')}
            <ChevronRight size={16} aria-hidden />
          </Button>
        </nav>
      )}
    </FeedPage>
  );
}
