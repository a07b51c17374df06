import type { ReactElement } from 'react';
import { useFeed } from '#client/feed/feed.ts';
import { useHorizon, useListing, useTimeFilter } from '#client/feed/listing.ts';
import { localName } from '#client/glossary.ts';
import { t } from '#client/i18n.ts';
import { useSetting } from '#client/settings.ts';
import { FIXTURES } from '#contract/listing.ts';
import { PATHS } from '#contract/paths.ts';
import { Chips } from '#ui/chips.tsx';
import { ListedMatches } from '#widgets/listed-matches.tsx';
import { NavLink } from '#widgets/nav-link.tsx';
import { FeedPage, NotFoundPage } from '#widgets/page.tsx';
import { useScope } from '#widgets/scope.ts';
import { TimeFilterNote } from '#widgets/time-filter-note.tsx';

const TOP = { sections: FIXTURES, isTop: true } as const;

export function TopTournamentsPage({ category }: { readonly category?: string | undefined }): ReactElement {
  const beforeMs = useHorizon(useTimeFilter());
  const listing = useListing({ ...TOP, category, beforeMs, sorting: useSetting('sorting') });
  const categories = new Map(
    useFeed('tournaments', TOP)?.map(({ category }) => [category.Alias, localName(category.Name)]),
  );
  if (useScope({ category }).isMissing) return <NotFoundPage subject="alias" />;

  return (
    <FeedPage name="top-tournaments" title={t('menu.topTournaments')}>
      <Chips label={t('menu.categories')}>
        <NavLink href={PATHS.topTournaments}>{t('nav.all')}</NavLink>
        {[...categories].map(([alias, name]) => (
          <NavLink key={alias} href={`${PATHS.topTournaments}/${alias}`}>
            {name}
          </NavLink>
        ))}
      </Chips>
      <TimeFilterNote />
      <ListedMatches listing={listing} emptyTitle={t('viewMode.empty.early-markets')} />
    </FeedPage>
  );
}
