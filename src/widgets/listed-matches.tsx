import { CalendarClock } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { t } from '#client/i18n.ts';
import type { Listing } from '#contract/listing.ts';
import { EmptyState } from '#ui/states.tsx';
import type { ListFormatName } from './list-formats.ts';
import { MatchList } from './match-list.tsx';
import { FeedPlaceholder } from './page.tsx';

interface ListedMatchesProps {
  readonly listing: Listing | undefined;
  readonly format?: ListFormatName | undefined;
  readonly emptyTitle: string;
  readonly emptyText?: string;
  /** What to do when there is nothing. */
  readonly children?: ReactNode;
}

/** A listing in each of its states: on its way, empty, or with matches. */
export function ListedMatches(props: ListedMatchesProps): ReactElement {
  const { listing, format, emptyTitle, emptyText = t('upcoming.emptyHint'), children } = props;
  if (!listing) return <FeedPlaceholder />;

  return listing.total > 0 ? (
    <MatchList listing={listing} format={format} />
  ) : (
    <EmptyState icon={CalendarClock} title={emptyTitle} text={emptyText}>
      {children}
    </EmptyState>
  );
}
