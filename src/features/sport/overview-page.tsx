import { CalendarClock } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { useFeed } from '#client/feed/feed.ts';
import { t } from '#client/i18n.ts';
import { sectionPath } from '#client/paths.ts';
import { isSportAlias, sportType } from '#contract/sports.ts';
import type { Section } from '#contract/worker.ts';
import { buttonClass } from '#ui/button.tsx';
import { EmptyState } from '#ui/states.tsx';
import { sportName } from '#widgets/names.ts';
import { FeedPlaceholder, NotFoundPage, Page, PageHeading, SourceNote } from '#widgets/page.tsx';
import { MatchList } from './match-list.tsx';

interface OverviewPageProps {
  readonly section: Section;
  readonly sport?: string | undefined;
}

export function OverviewPage({ section, sport }: OverviewPageProps): ReactElement {
  const groups = useFeed('groups', section, sport ?? null);
  const known = sport === undefined ? undefined : isSportAlias(sport) ? sportType(sport) : groups?.[0]?.sport;
  if (sport !== undefined && !known && groups) return <NotFoundPage />;

  const title = known
    ? t(`overview.${section}.ofSport`, { sport: sportName(known) })
    : t(`overview.${section}.title`);
  const otherSection = section === 'live' ? 'prematch' : 'live';

  return (
    <Page name={section === 'live' ? 'live' : 'sport'} title={title}>
      <PageHeading title={title}>
        <SourceNote />
      </PageHeading>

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
