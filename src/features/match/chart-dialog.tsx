import { ChartLine } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useFeed, useFeedStatus } from '#client/feed/feed.ts';
import { useShowOdds } from '#client/format.ts';
import { t } from '#client/i18n.ts';
import { nowStore } from '#client/now.ts';
import { closeOverlay } from '#client/overlays.ts';
import { useStore } from '#client/store.ts';
import type { BookKind } from '#contract/channels.ts';
import type { Match } from '#contract/match.ts';
import { Choice } from '#ui/choice.tsx';
import { Dialog } from '#ui/dialog.tsx';
import { EmptyState, Skeleton } from '#ui/states.tsx';
import { LoadFailure } from '#widgets/load-failure.tsx';
import { outcomeName } from '#widgets/names.ts';
import styles from './chart.module.scss';
import type { MarketGroup } from './market-groups.ts';
import { arrange } from './market-layouts.ts';
import { PriceChart } from './price-chart.tsx';
import { landmarksOf, pointsSince } from './price-series.ts';
import { usePriceSeries } from './use-price-series.ts';

const RANGES_MS = { minutes: 5 * 60_000, hour: 60 * 60_000, all: Number.POSITIVE_INFINITY };
const RANGES = ['minutes', 'hour', 'all'] as const;
const LANDMARKS = ['first', 'lowest', 'highest', 'latest'] as const;

export function ChartDialog({
  match,
  group,
}: {
  readonly match: Match;
  readonly group: MarketGroup;
}): ReactElement {
  const selections = group.markets.flatMap((market) =>
    arrange(match, market).cells.map(({ odd }) => ({ market, odd })),
  );
  const [oddId, setOddId] = useState(
    (selections.find(({ market }) => market.ID === group.mainId) ?? selections[0])?.odd.ID,
  );
  const [range, setRange] = useState<(typeof RANGES)[number]>('all');
  const chosen = selections.find(({ odd }) => odd.ID === oddId);

  return (
    <Dialog
      title={t('chart.title')}
      closeLabel={t('site.close')}
      onClose={() => closeOverlay('price-history')}
    >
      <label className={styles.picker}>
        {group.name}
        <select value={oddId} onChange={(event) => setOddId(Number(event.target.value))}>
          {selections.map(({ market, odd }) => (
            <option key={odd.ID} value={odd.ID}>
              {outcomeName(match, market, odd)}
            </option>
          ))}
        </select>
      </label>
      <div className={styles.history}>
        {chosen && (
          <History
            key={oddId}
            matchId={match.ID}
            book={chosen.market.book}
            oddId={chosen.odd.ID}
            rangeMs={RANGES_MS[range]}
          />
        )}
      </div>
      <Choice
        label={t('chart.range')}
        isLabelHidden
        options={RANGES.map((value) => ({ value, label: t(`chart.ranges.${value}`) }))}
        value={range}
        onChange={setRange}
      />
    </Dialog>
  );
}

interface HistoryProps {
  readonly matchId: number;
  readonly book: BookKind;
  readonly oddId: number;
  readonly rangeMs: number;
}

function History({ matchId, book, oddId, rangeMs }: HistoryProps): ReactElement {
  const { points, hasFailed, retry } = usePriceSeries(matchId, book, oddId);
  const odd = useFeed('odd', matchId, book, oddId);
  const nowMs = useStore(nowStore) + useFeedStatus().clockOffsetMs;
  const showOdds = useShowOdds();

  const nothing = <EmptyState icon={ChartLine} title={t('chart.empty')} />;
  if (hasFailed && odd?.availability !== 'closed') return <LoadFailure onRetry={retry} />;
  if (!points) return hasFailed ? nothing : <Skeleton label={t('site.loading')} rows={4} />;

  // A price that is closed or stale is not known to have stood until now.
  const isStanding = odd?.availability !== 'closed' && odd?.availability !== 'stale';
  const endMs = Math.max(points.at(-1)?.timeMs ?? 0, isStanding ? nowMs : 0);
  const shown = pointsSince(points, endMs - rangeMs);
  const landmarks = landmarksOf(shown);
  if (!landmarks) return nothing;

  return (
    <>
      <dl className={styles.landmarks}>
        {LANDMARKS.map((name) => (
          <div key={name}>
            <dt>{t(`chart.${name}`)}</dt>
            <dd>{showOdds(landmarks[name])}</dd>
          </div>
        ))}
      </dl>
      <PriceChart points={shown} endMs={endMs} lowest={landmarks.lowest} highest={landmarks.highest} />
    </>
  );
}
