import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { favoritesStore } from '#client/favorites.ts';
import { useListing } from '#client/feed/listing.ts';
import { t } from '#client/i18n.ts';
import { useSetting } from '#client/settings.ts';
import { useStore } from '#client/store.ts';
import { LIST_KINDS } from '#contract/channels.ts';
import { PATHS } from '#contract/paths.ts';
import { buttonClass } from '#ui/button.tsx';
import { ListedMatches } from '#widgets/listed-matches.tsx';
import { FeedPage } from '#widgets/page.tsx';

export function FavoritesPage(): ReactElement {
  const tournamentIds = useStore(favoritesStore);
  const listing = useListing({ sections: LIST_KINDS, tournamentIds, sorting: useSetting('sorting') });
  const state = tournamentIds.length === 0 ? 'none' : 'idle';

  return (
    <FeedPage name="favorites" title={t('menu.favorites')}>
      <ListedMatches
        listing={listing}
        emptyTitle={t(`favorites.${state}.title`)}
        emptyText={t(`favorites.${state}.text`)}
      >
        <Link href={PATHS.topTournaments} className={buttonClass()}>
          {t('menu.topTournaments')}
        </Link>
      </ListedMatches>
    </FeedPage>
  );
}
