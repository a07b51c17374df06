import type { ReactElement } from 'react';
import { useListing } from '#client/feed/listing.ts';
import { t } from '#client/i18n.ts';
import { ListedMatches } from '#widgets/listed-matches.tsx';
import { Page, PageHeading, SourceNote } from '#widgets/page.tsx';

interface OverviewPageProps {
  readonly section: 'live' | 'prematch';
  readonly sport?: string | undefined;
  readonly category?: string | undefined;
  readonly tournament?: string | undefined;
}

export function OverviewPage({ section, sport, category, tournament }: OverviewPageProps): ReactElement {
  const listing = useListing({ sections: [section], sport, category, tournament });
  const title = t(`overview.${section}.title`);

  return (
    <Page name={section === 'live' ? 'live' : 'sport'} title={title}>
      <PageHeading title={title}>
        <SourceNote />
      </PageHeading>
      <ListedMatches listing={listing} emptyTitle={t(`overview.${section}.empty`)} />
    </Page>
  );
}
