import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { useListing } from '#client/feed/listing.ts';
import { t } from '#client/i18n.ts';
import { useSetting } from '#client/settings.ts';
import { livePath, PATHS, sportPath } from '#contract/paths.ts';
import { buttonClass } from '#ui/button.tsx';
import { ListedMatches } from '#widgets/listed-matches.tsx';
import { FeedPage, NotFoundPage } from '#widgets/page.tsx';
import { type Aliases, useScope } from '#widgets/scope.ts';
import { SportStrip } from '#widgets/sport-strip.tsx';
import { LiveTabs } from './live-tabs.tsx';

const LIVE = { sections: ['live'] } as const;

export function LivePage({ sport, category, tournament }: Aliases): ReactElement {
  const scope = useScope({ sport, category, tournament });
  const listing = useListing({ ...LIVE, sport, category, tournament, sorting: useSetting('sorting') });
  if (scope.isMissing) return <NotFoundPage subject="alias" />;

  return (
    <FeedPage name="live" title={scope.title ?? t('live.title')}>
      <LiveTabs />
      <SportStrip filter={LIVE} current={sport} allPath={PATHS.live} pathOf={livePath} />
      <ListedMatches listing={listing} emptyTitle={t('live.empty')}>
        <Link href={scope.sport ? sportPath(scope.sport) : PATHS.sport} className={buttonClass()}>
          {t('upcoming.open')}
        </Link>
      </ListedMatches>
    </FeedPage>
  );
}

export function FeaturedPage(): ReactElement {
  const listing = useListing({ ...LIVE, isTop: true });

  return (
    <FeedPage name="live-featured" title={t('live.featured')}>
      <LiveTabs />
      <ListedMatches listing={listing} format="cards" emptyTitle={t('live.noFeatured')}>
        <Link href={PATHS.live} className={buttonClass()}>
          {t('live.open')}
        </Link>
      </ListedMatches>
    </FeedPage>
  );
}
