import { CalendarClock } from 'lucide-react';
import { type ReactElement, useMemo } from 'react';
import { Link } from 'wouter';
import { useFeed } from '#client/feed/feed.ts';
import { t } from '#client/i18n.ts';
import { sectionPath } from '#client/paths.ts';
import { isSportAlias, sportType } from '#contract/sports.ts';
import type { Section, TournamentGroup } from '#contract/worker.ts';
import { buttonClass } from '#ui/button.tsx';
import { EmptyState } from '#ui/states.tsx';
import { sportName } from '#widgets/names.ts';
import { FeedPlaceholder, NotFoundPage, Page, PageHeading, SourceNote } from '#widgets/page.tsx';
import { MatchList } from './match-list.tsx';
import { SportStrip } from './sport-strip.tsx';

/** Each alias narrows the one before. */
interface OverviewPageProps {
  readonly section: Section;
  readonly sport?: string | undefined;
  readonly category?: string | undefined;
  readonly tournament?: string | undefined;
}

export function OverviewPage(props: OverviewPageProps): ReactElement {
  const { section, sport = null, category, tournament } = props;
  const ofSport = useFeed('groups', section, sport);
  const groups = useMemo(
    () =>
      ofSport?.filter(
        (group) =>
          (category === undefined || group.category.Alias === category) &&
          (tournament === undefined || group.tournament.Alias === tournament),
      ),
    [ofSport, category, tournament],
  );
  if (sport !== null && !isSportAlias(sport) && ofSport?.length === 0) return <NotFoundPage />;

  const title = titleOf(props, groups?.[0]);
  const otherSection = section === 'live' ? 'prematch' : 'live';

  return (
    <Page name={section === 'live' ? 'live' : 'sport'} title={title}>
      <PageHeading title={title}>
        <SourceNote />
      </PageHeading>
      <SportStrip section={section} sport={sport} />

      {groups === undefined && <FeedPlaceholder />}
      {groups && groups.length > 0 && <MatchList groups={groups} />}
      {groups?.length === 0 && (
        <EmptyState
          icon={CalendarClock}
          title={t(`overview.${section}.empty`)}
          text={t('overview.emptyHint')}
        >
          <Link href={sectionPath(otherSection)} className={buttonClass()}>
            {t(`overview.${otherSection}.open`)}
          </Link>
        </EmptyState>
      )}
    </Page>
  );
}

function titleOf(
  { section, sport, category, tournament }: OverviewPageProps,
  first?: TournamentGroup,
): string {
  if (first && tournament !== undefined) return first.tournament.Name;
  if (first && category !== undefined) return first.category.Name;

  const known = sport !== undefined && (isSportAlias(sport) ? sportType(sport) : first?.sport);
  return known ? sportName(known) : t(`overview.${section}.title`);
}
