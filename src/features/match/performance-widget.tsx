import type { ReactElement } from 'react';
import { t, translateOr } from '#client/i18n.ts';
import type { Incident, Match } from '#contract/match.ts';
import { keyName } from '#widgets/names.ts';
import { type BySide, compareSides, SPELL_COUNT, spellsOf } from './run-of-play.ts';
import styles from './widgets.module.scss';

const WIDTH = 395;
const HEIGHT = 288;
const MARGIN = 14;
const INNER = WIDTH - 2 * MARGIN;
const SPELL_WIDTH = INNER / SPELL_COUNT;
const AXIS_Y = 72;
const TALLEST_BAR = 38;
const COMPARISON = { top: 164, height: 122 };
/** More scores than this are too many to mark one by one. */
const MAX_MARKED_SCORES = 12;

const SIDES = [
  { side: 'home', colour: 'var(--color-accent-text)', direction: -1 },
  { side: 'away', colour: 'var(--color-muted)', direction: 1 },
] as const;

export function PerformanceWidget({
  match,
  incidents,
}: {
  readonly match: Match;
  readonly incidents: readonly Incident[];
}): ReactElement {
  const comparisons = compareSides(incidents).map(([measure, values]) => ({
    name: translateOr(`performance.${measure}Of.${match.SportType.Alias}`, t(`performance.${measure}`)),
    ...values,
  }));
  const rowHeight = COMPARISON.height / comparisons.length;

  return (
    <svg
      className={styles.performance}
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label={comparisons.map((comparison) => t('performance.summary', comparison)).join(' ')}
    >
      <RunOfPlay match={match} incidents={incidents} />
      {comparisons.map((comparison, row) => (
        <Comparison key={comparison.name} {...comparison} y={COMPARISON.top + row * rowHeight} />
      ))}
    </svg>
  );
}

function RunOfPlay({
  match,
  incidents,
}: {
  readonly match: Match;
  readonly incidents: readonly Incident[];
}): ReactElement {
  const { spells, minutes } = spellsOf(incidents);
  const most = Math.max(1, ...spells.flatMap(({ pressure }) => [pressure.home, pressure.away]));
  const marksScores =
    minutes !== null && incidents.filter(({ Kind }) => Kind === 'score').length <= MAX_MARKED_SCORES;
  const centreOf = (index: number): number => MARGIN + (index + 0.5) * SPELL_WIDTH;

  return (
    <>
      <rect x={MARGIN} y={AXIS_Y - 54} width={INNER} height={108} rx={6} fill="var(--color-raised)" />
      {SIDES.map(({ side, colour, direction }) => {
        const bars = spells.map(
          ({ pressure }, index) =>
            `M${centreOf(index)} ${AXIS_Y}v${(direction * pressure[side] * TALLEST_BAR) / most}`,
        );
        const marks = spells.map(({ scored }, index) =>
          scored[side] ? `M${centreOf(index)} ${AXIS_Y + direction * 46}h0` : '',
        );

        return (
          <g key={side} stroke={colour}>
            <text x={MARGIN} y={AXIS_Y + 4 + direction * 64} fill={colour} stroke="none">
              {keyName(match, side)}
            </text>
            <path d={bars.join('')} strokeWidth={SPELL_WIDTH - 4} />
            {marksScores && <path d={marks.join('')} strokeWidth={8} strokeLinecap="round" />}
          </g>
        );
      })}
      <path d={`M${MARGIN} ${AXIS_Y}h${INNER}`} stroke="var(--color-line-strong)" />
      <text x={WIDTH - MARGIN} y={AXIS_Y - 60} textAnchor="end">
        {t('performance.runOfPlay')}
      </text>
      {minutes !== null && (
        <text x={WIDTH - MARGIN} y={AXIS_Y + 68} textAnchor="end">
          {t('performance.minutes', { minutes })}
        </text>
      )}
    </>
  );
}

function Comparison({
  name,
  home,
  away,
  y,
}: BySide & { readonly name: string; readonly y: number }): ReactElement {
  const values = { home, away };

  return (
    <g transform={`translate(${WIDTH / 2} ${y})`}>
      <text textAnchor="middle">{name}</text>
      <path d={`M${-INNER / 2} 9h${INNER}`} stroke="var(--color-control)" strokeWidth={5} />
      {SIDES.map(({ side, colour, direction }) => (
        <g key={side}>
          <text
            x={(direction * INNER) / 2}
            textAnchor={side === 'home' ? 'start' : 'end'}
            fill="var(--color-text)"
          >
            {values[side]}
          </text>
          <path
            d={`M${direction} 9h${(direction * (INNER / 2 - 1) * values[side]) / (home + away || 1)}`}
            stroke={colour}
            strokeWidth={5}
          />
        </g>
      ))}
    </g>
  );
}
