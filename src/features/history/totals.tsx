import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type PointerEvent, type ReactElement, useState } from 'react';
import { useShowDate } from '#client/dates.ts';
import { showMoney } from '#client/format.ts';
import { load } from '#client/http.ts';
import { t } from '#client/i18n.ts';
import { ACCOUNT } from '#client/query-client.ts';
import { useBalance } from '#client/session.ts';
import type { Product } from '#contract/history.ts';
import type { Totals } from '#contract/routes/history.ts';
import { Figure, Figures } from '#ui/figures.tsx';
import { Loaded } from '#widgets/loaded.tsx';
import styles from './history.module.scss';
import type { Range } from './periods.ts';
import { isGain, showChange } from './rows.tsx';

/** Absent if nothing was played in the period. */
export function WinLoss({
  products,
  range,
}: {
  readonly products: readonly Product[];
  readonly range: Range;
}): ReactElement {
  const input = { ...range, products: products.join() };
  const query = useQuery({
    queryKey: [ACCOUNT, 'totals', input, useBalance()?.Version],
    queryFn: () => load('GET /api/profile/history/totals', input),
    placeholderData: keepPreviousData,
  });

  return (
    <Loaded query={query}>
      {(totals) =>
        totals.Points.length > 0 && (
          <section className={styles.totals} aria-label={t('history.totals.title')}>
            <div>
              <h3>{t('history.totals.title')}</h3>
              <strong className={isGain(totals.Net) ? styles.gain : undefined}>
                {showChange(totals.Net, totals.Currency)} {totals.Currency}
              </strong>
              <Figures>
                <Figure label={t('history.totals.staked')}>
                  {showMoney(totals.Staked, totals.Currency)}
                </Figure>
                <Figure label={t('history.totals.returned')}>
                  {showMoney(totals.Returned, totals.Currency)}
                </Figure>
              </Figures>
            </div>
            <Chart totals={totals} />
            <p>{t('history.totals.note')}</p>
          </section>
        )
      }
    </Loaded>
  );
}

function Chart({ totals: { Points, Net, Currency } }: { readonly totals: Totals }): ReactElement {
  const showDate = useShowDate();
  const [pointed, setPointed] = useState<number | null>(null);

  // Floats only place the line; every figure shown is the server's text.
  const values = Points.map((point) => Number(point.Net));
  const [low, high] = [Math.min(0, ...values), Math.max(0, ...values)];
  const heightOf = (value: number): number => (high === low ? 50 : ((high - value) / (high - low)) * 100);
  const steps = Points.length - 1;
  const pathOf = (levels: readonly number[]): string =>
    `M0 ${heightOf(0)}${levels.map((level) => `V${heightOf(level)}h1`).join('')}`;
  const areaOf = (side: typeof Math.max): string =>
    `${pathOf(values.map((value) => side(0, value)))}V${heightOf(0)}z`;

  function point({ clientX, currentTarget }: PointerEvent): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    setPointed(Math.max(0, Math.min(steps, Math.floor(((clientX - left) / width) * (steps + 1)))));
  }

  const when = (date = ''): string => `${showDate(date, 'day')} ${showDate(date, 'time')}`;
  const shown = pointed === null ? undefined : Points[pointed];
  return (
    <figure className={styles.chart}>
      <svg
        role="img"
        aria-label={t('history.totals.chart', { net: showMoney(Net, Currency) })}
        viewBox={`0 0 ${steps + 1} 100`}
        preserveAspectRatio="none"
        onPointerMove={point}
        onPointerDown={point}
        onPointerLeave={({ pointerType }) => pointerType === 'mouse' && setPointed(null)}
      >
        <path className={styles.ahead} d={areaOf(Math.max)} />
        <path className={styles.behind} d={areaOf(Math.min)} />
        <path
          className={styles.guide}
          d={`M0 ${heightOf(0)}H${steps + 1}${shown ? `M${pointed} 0V100` : ''}`}
        />
        <path className={styles.line} d={pathOf(values)} />
      </svg>
      <figcaption>
        <span>{when((shown ?? Points[0])?.Date)}</span>
        <span>{shown ? `${showChange(shown.Net, Currency)} ${Currency}` : when(Points.at(-1)?.Date)}</span>
      </figcaption>
    </figure>
  );
}
