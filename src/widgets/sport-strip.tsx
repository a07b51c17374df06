import { type ReactElement, useRef } from 'react';
import { useFeed } from '#client/feed/feed.ts';
import { useLastKnown } from '#client/feed/listing.ts';
import { t } from '#client/i18n.ts';
import type { MatchFilter } from '#contract/listing.ts';
import type { SportType } from '#contract/sport-type.ts';
import { Chips } from '#ui/chips.tsx';
import { useSteady } from '#ui/use-steady.ts';
import { sportName } from './names.ts';
import { NavLink } from './nav-link.tsx';
import { SportIcon } from './sport-icon.tsx';

interface SportStripProps {
  readonly filter: MatchFilter;
  /** The alias of the sport that the page shows, if only one. */
  readonly current: string | undefined;
  readonly allPath: string;
  readonly pathOf: (sport: SportType) => string;
}

/** The sports that have such matches. */
export function SportStrip({ filter, current, allPath, pathOf }: SportStripProps): ReactElement {
  const strip = useRef<HTMLDivElement>(null);
  const sports = useSteady(useLastKnown(useFeed('sports', filter)), strip);

  return (
    <div ref={strip}>
      <Chips label={t('nav.sportFilter')}>
        <NavLink href={allPath} isCurrent={current === undefined}>
          {t('nav.all')}
        </NavLink>
        {sports?.map(({ sport, count }) => (
          <NavLink key={sport.ID} href={pathOf(sport)} isCurrent={sport.Alias === current}>
            <SportIcon alias={sport.Alias} />
            {sportName(sport)} <small>{count}</small>
          </NavLink>
        ))}
      </Chips>
    </div>
  );
}
