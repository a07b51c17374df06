import type { ReactElement } from 'react';
import { showMoney } from '#client/format.ts';
import { t } from '#client/i18n.ts';
import type { AgentReport } from '#contract/routes/agents.ts';
import styles from './agents.module.scss';

const HEIGHT = 100;

/** Each day's turnover, with the net result in front of it. */
export function DayChart({ report: { Days, Currency } }: { readonly report: AgentReport }): ReactElement {
  // Floats only place the bars; every figure shown is the server's text.
  const values = Days.flatMap(({ Turnover, Net }) => [Number(Turnover), Number(Net)]);
  const [low, high] = [Math.min(0, ...values), Math.max(0, ...values)];
  const levelOf = (value: number): number => ((high - value) / (high - low || 1)) * HEIGHT;
  const bar = (amount: string, left: number, width: number): string =>
    `M${left} ${levelOf(0)}V${levelOf(Number(amount))}h${width}V${levelOf(0)}z`;

  return (
    <figure className={styles.chart}>
      <svg
        role="img"
        aria-label={t('agents.chart')}
        viewBox={`0 0 ${Days.length} ${HEIGHT}`}
        preserveAspectRatio="none"
      >
        {Days.map(({ Day, Turnover, Net }) => (
          <g key={Day}>
            <title>
              {t('agents.day', {
                day: Day,
                turnover: showMoney(Turnover, Currency),
                net: showMoney(Net, Currency),
              })}
            </title>
            <path className={styles.turnover} d={bar(Turnover, Day - 0.92, 0.84)} />
            <path
              className={Net.startsWith('-') ? styles.loss : styles.gain}
              d={bar(Net, Day - 0.72, 0.44)}
            />
          </g>
        ))}
        <path className={styles.axis} d={`M0 ${levelOf(0)}H${Days.length}`} />
      </svg>
      <div aria-hidden>
        {Days.map(({ Day }) => (
          <span key={Day}>{Day === 1 || Day % 5 === 0 ? Day : ''}</span>
        ))}
      </div>
      <figcaption>{t('agents.chart')}</figcaption>
    </figure>
  );
}
