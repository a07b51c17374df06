import type { ReactElement } from 'react';
import { Redirect } from 'wouter';
import { useListing } from '#client/feed/listing.ts';
import { t } from '#client/i18n.ts';
import { outrightsPath, PATHS } from '#contract/paths.ts';
import { isEsport } from '#contract/sport-type.ts';
import { isSportAlias } from '#contract/sports.ts';
import { ListedMatches } from '#widgets/listed-matches.tsx';
import { FeedPage, NotFoundPage } from '#widgets/page.tsx';
import { useScope } from '#widgets/scope.ts';
import { SportStrip } from '#widgets/sport-strip.tsx';

const OUTRIGHTS = { sections: ['outrights'], isEsport: false } as const;

/** `alias` names a sport, or else a category of any sport. */
export function OutrightsPage({ alias }: { readonly alias?: string | undefined }): ReactElement {
  const aliases = alias !== undefined && isSportAlias(alias) ? { sport: alias } : { category: alias };
  const { sport, title, isMissing } = useScope(aliases);
  const listing = useListing({ ...OUTRIGHTS, ...aliases });

  if (sport && isEsport(sport)) return <Redirect to={outrightsPath(sport)} replace />;
  if (isMissing) return <NotFoundPage subject="alias" />;

  return (
    <FeedPage name="outrights" title={title ? t('outrights.of', { subject: title }) : t('viewMode.outright')}>
      <SportStrip filter={OUTRIGHTS} current={alias} allPath={PATHS.outrights} pathOf={outrightsPath} />
      <ListedMatches listing={listing} format="outright" emptyTitle={t('viewMode.empty.outright')} />
    </FeedPage>
  );
}
