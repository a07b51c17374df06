import { useQuery } from '@tanstack/react-query';
import { TicketX } from 'lucide-react';
import type { ReactElement } from 'react';
import { useLocation } from 'wouter';
import { useFeed } from '#client/feed/feed.ts';
import { useShowOdds } from '#client/format.ts';
import { t } from '#client/i18n.ts';
import { showPanel } from '#client/overlays.ts';
import { quoteSelections, replaceSlip } from '#client/slip-selections.ts';
import { type SlipLabel, slipStore } from '#client/slip-store.ts';
import { useStore } from '#client/store.ts';
import { PATHS } from '#contract/paths.ts';
import { readSharePath, type SlipOutline } from '#contract/share-path.ts';
import type { OfferedSelection } from '#core/slip.ts';
import { Button } from '#ui/button.tsx';
import { Badge, EmptyState, Message, Skeleton } from '#ui/states.tsx';
import { Leg } from '#widgets/leg.tsx';
import { LoadFailure } from '#widgets/load-failure.tsx';
import { NotFoundPage, Page, PageHeading } from '#widgets/page.tsx';
import styles from './selection-card.module.scss';

export function SharedSlipPage({ tab, legs }: { readonly tab: string; readonly legs: string }): ReactElement {
  const outline = readSharePath(tab, legs);
  if (!outline) return <NotFoundPage />;

  const title = t('shared.title', { type: t(`slip.tab.${outline.tab}`) });
  return (
    <Page name="shared-slip" title={title}>
      <PageHeading title={title} />
      <SharedSelections outline={outline} />
    </Page>
  );
}

function SharedSelections({ outline }: { readonly outline: SlipOutline }): ReactElement {
  const [, navigate] = useLocation();
  const hasOwnSlip = useStore(slipStore, (slip) => slip.selections.length > 0);
  const { data: reply, refetch } = useQuery({
    queryKey: ['shared-slip', outline.oddIds],
    queryFn: () => quoteSelections(outline.oddIds),
    gcTime: 0,
  });

  if (!reply) return <Skeleton label={t('site.loading')} rows={outline.oddIds.length} />;
  if (!reply.ok) return <LoadFailure onRetry={refetch} />;
  if (reply.value.length === 0) return <EmptyState icon={TicketX} title={t('shared.allGone')} />;

  const selections = reply.value;
  const goneCount = outline.oddIds.length - selections.length;

  function take(): void {
    replaceSlip(outline, selections);
    navigate(selections.some(({ isLive }) => isLive) ? PATHS.live : PATHS.sport, { replace: true });
    showPanel('betslip');
  }

  return (
    <>
      {goneCount > 0 && <Message tone="warning">{t('shared.someGone', { count: goneCount })}</Message>}
      {selections.map((selection) => (
        <SharedSelection key={selection.oddId} selection={selection} />
      ))}
      <Button variant="primary" onClick={take}>
        {t(hasOwnSlip ? 'shared.replace' : 'shared.add')}
      </Button>
    </>
  );
}

function SharedSelection({
  selection: { matchId, oddId, label },
}: {
  readonly selection: OfferedSelection<SlipLabel>;
}): ReactElement {
  const showOdds = useShowOdds();
  const view = useFeed('odd', matchId, label.book, oddId);

  return (
    <div className={styles.card}>
      <Leg terms={label.terms}>
        {view?.availability === 'open' ? (
          <span className={styles.price}>{showOdds(view.price)}</span>
        ) : (
          <Badge tone="warning">{t(`availability.${view?.availability ?? 'stale'}`)}</Badge>
        )}
      </Leg>
    </div>
  );
}
