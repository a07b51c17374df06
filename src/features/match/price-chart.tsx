import { type KeyboardEvent, type PointerEvent, type ReactElement, useRef, useState } from 'react';
import { useShowDate } from '#client/dates.ts';
import { useShowOdds } from '#client/format.ts';
import { t } from '#client/i18n.ts';
import { NO_PRICE, type Thousandths } from '#core/price.ts';
import { useWidth } from '#ui/use-width.ts';
import styles from './chart.module.scss';
import { priceScale, stepPath } from './chart-geometry.ts';
import type { PricePoint } from './price-series.ts';

const HEIGHT = 220;
const PLOT = { left: 46, right: 8, top: 10, bottom: HEIGHT - 26 };
const LEAST_SPAN_MS = 10_000;
const SECONDS_SHOWN_BELOW_MS = 10 * 60_000;
const DAYS_SHOWN_ABOVE_MS = 12 * 3_600_000;
const TIME_TICKS = [
  [0, 'start'],
  [0.5, 'middle'],
  [1, 'end'],
] as const;
const PAGE_STEP = 10;

interface PriceChartProps {
  readonly points: readonly PricePoint[];
  readonly endMs: number;
  readonly lowest: Thousandths;
  readonly highest: Thousandths;
}

/** A step chart with a cursor that follows a finger or the arrow keys, and otherwise the latest price. */
export function PriceChart({ points, endMs, lowest, highest }: PriceChartProps): ReactElement {
  const frame = useRef<HTMLDivElement>(null);
  const width = useWidth(frame);
  const [pointed, setPointed] = useState<PricePoint | null>(null);
  const showOdds = useShowOdds();
  const showDate = useShowDate();

  const startMs = points[0]?.timeMs ?? endMs;
  const spanMs = Math.max(LEAST_SPAN_MS, endMs - startMs);
  const plotWidth = Math.max(1, width - PLOT.left - PLOT.right);
  const scale = priceScale(lowest, highest);
  const xOf = (timeMs: number): number => PLOT.left + ((timeMs - startMs) / spanMs) * plotWidth;
  const yOf = (price: Thousandths): number => PLOT.bottom - scale.share(price) * (PLOT.bottom - PLOT.top);

  function showTime(timeMs: number, hasSeconds: boolean): string {
    const time = showDate(timeMs, hasSeconds ? 'seconds' : 'time');

    return spanMs > DAYS_SHOWN_ABOVE_MS ? t('match.startsAt', { day: showDate(timeMs, 'day'), time }) : time;
  }

  const indexAt = (timeMs: number): number =>
    Math.max(
      0,
      points.findLastIndex((point) => point.timeMs <= timeMs),
    );
  const last = points.length - 1;
  // Changes can share a time, so the price tells them apart.
  const exact = points.findIndex(
    ({ timeMs, price }) => timeMs === pointed?.timeMs && price === pointed.price,
  );
  const index = exact >= 0 ? exact : indexAt(pointed?.timeMs ?? endMs);
  const { timeMs, price } = points[index] ?? { timeMs: endMs, price: NO_PRICE };
  const reading = t('chart.reading', {
    price: price ? showOdds(price) : t('availability.unpriced'),
    time: showTime(timeMs, true),
  });

  function point({ clientX, currentTarget }: PointerEvent): void {
    const share = (clientX - currentTarget.getBoundingClientRect().left - PLOT.left) / plotWidth;
    setPointed(points[share > 0 ? indexAt(startMs + share * spanMs) : 0] ?? null);
  }

  function moveByKey(event: KeyboardEvent): void {
    const steps: Record<string, number> = {
      ArrowLeft: -1,
      ArrowDown: -1,
      ArrowRight: 1,
      ArrowUp: 1,
      PageDown: -PAGE_STEP,
      PageUp: PAGE_STEP,
      Home: -last,
      End: last,
    };
    const step = steps[event.key];
    if (step === undefined) return;

    event.preventDefault();
    setPointed(index + step >= last ? null : (points[Math.max(0, index + step)] ?? null));
  }

  return (
    <div
      ref={frame}
      className={styles.chart}
      role="slider"
      tabIndex={0}
      aria-label={t('chart.cursor')}
      aria-valuemin={0}
      aria-valuemax={last}
      aria-valuenow={index}
      aria-valuetext={reading}
      onPointerDown={point}
      onPointerMove={point}
      onPointerLeave={({ pointerType }) => pointerType === 'mouse' && setPointed(null)}
      onKeyDown={moveByKey}
    >
      <p>{reading}</p>
      <svg width="100%" height={HEIGHT} aria-hidden="true">
        {scale.ticks.map((tick) => (
          <g key={tick} transform={`translate(${PLOT.left} ${yOf(tick)})`}>
            <path d={`M0 0h${plotWidth}`} stroke="var(--color-line)" />
            <text x={-6} y={4} textAnchor="end">
              {showOdds(tick)}
            </text>
          </g>
        ))}
        {TIME_TICKS.map(([share, anchor]) => (
          <text key={share} x={PLOT.left + share * plotWidth} y={HEIGHT - 6} textAnchor={anchor}>
            {showTime(startMs + share * spanMs, spanMs < SECONDS_SHOWN_BELOW_MS)}
          </text>
        ))}
        <path
          d={stepPath(points, endMs, xOf, yOf)}
          fill="none"
          stroke="var(--color-accent-text)"
          strokeWidth={2}
          strokeLinejoin="round"
        />
        {pointed && (
          <path d={`M${xOf(timeMs)} ${PLOT.top}V${PLOT.bottom}`} stroke="var(--color-line-strong)" />
        )}
        {price !== NO_PRICE && <circle cx={xOf(timeMs)} cy={yOf(price)} r={4} fill="var(--color-text)" />}
      </svg>
    </div>
  );
}
