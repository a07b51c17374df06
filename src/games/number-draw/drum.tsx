import type { CSSProperties, ReactElement } from 'react';
import { BALLS, BALLS_DRAWN } from '#core/games/number-draw.ts';
import { classes } from '#ui/classes.ts';
import styles from './draw.module.scss';
import { t } from './texts.ts';

const COLOURS = ['#e8344e', '#f08a24', '#1a9e5f', '#2673dd', '#9b4fe0', '#d93a9b'];
/** Of the balls at rest, from the bottom up. */
const ROWS = [3, 6, 7, 6];
const RESTING = ROWS.flatMap((length, row) =>
  Array.from({ length }, (_, place) => ({ x: (place - (length - 1) / 2) * 11.5, y: 37 - row * 10 })),
);

const colourOf = (ball: number): string => COLOURS[(ball - 1) % COLOURS.length] ?? '';

interface DrumProps {
  readonly drawn: readonly number[];
  readonly isMixing: boolean;
}

export function Drum({ drawn, isMixing }: DrumProps): ReactElement {
  return (
    <div className={styles.machine}>
      <svg viewBox="-55 -55 110 120" className={classes(isMixing && styles.mixing)} aria-hidden>
        <path d="M-20 44h40l10 19h-60z" fill="#d9a93f" />
        <circle r="50" fill="#1b0f3d" stroke="#f5cd6b" strokeWidth="2.5" />
        {RESTING.map(({ x, y }, place) => (
          <g key={`${x} ${y}`} className={styles.tumbling} style={{ '--place': place } as CSSProperties}>
            <circle cx={x} cy={y} r="5.6" fill={colourOf(place * 5 + 1)} />
            <circle cx={x - 0.6} cy={y - 0.8} r="2.5" fill="#fffd" />
          </g>
        ))}
        <circle r="48" fill="#fff1" />
        <path
          d="M-38-14a41 41 0 0 1 28-25"
          fill="none"
          stroke="#fff6"
          strokeWidth="4"
          strokeLinecap="round"
        />
      </svg>
      <ol className={styles.tray} aria-label={t('tray')}>
        {BALLS.slice(0, BALLS_DRAWN).map((order) => {
          const ball = drawn[order - 1];

          return (
            <li key={order}>{ball && <b style={{ '--ball': colourOf(ball) } as CSSProperties}>{ball}</b>}</li>
          );
        })}
      </ol>
    </div>
  );
}
