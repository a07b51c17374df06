import { type ReactElement, useEffect, useRef, useState } from 'react';
import { useServerTime } from '#games/live/use-clock.ts';
import { classes } from '#ui/classes.ts';
import { multiplierOn, type RocketBoard } from './flight.ts';
import styles from './rocket.module.scss';
import { showMultiplier, t } from './texts.ts';

const CURVE_POINTS = 40;
const GRID_STEPS = [0.25, 0.5, 1, 2, 5, 10, 20, 50, 100, 200, 500];
const GRID_LINES = 5;
const SPARKS = Array.from({ length: 12 }, (_, place) => place * 30);

export function Sky({ board }: { readonly board: RocketBoard | null }): ReactElement {
  const box = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<Size | null>(null);
  const phase = board?.Phase ?? 'betting';
  const nowMs = useServerTime(phase === 'playing' ? 'frame' : null);
  const multiplier = multiplierOn(board, nowMs);
  // The curve is drawn from the time itself, since hundredths would make it jump.
  const doublings =
    board?.Preview && phase === 'playing'
      ? Math.max(0, nowMs - board.StartedAtMs) / board.Preview.DoublingMs
      : Math.log2(multiplier / 100);

  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => setSize(entry?.contentRect ?? null));
    if (box.current) observer.observe(box.current);

    return () => observer.disconnect();
  }, []);

  return (
    <div ref={box} className={classes(styles.sky, styles[phase])}>
      <div className={styles.stars} />
      <div className={styles.planet} />
      {size && <Chart size={size} doublings={doublings} hasCrashed={phase === 'result'} />}
      {board && (
        <p className={styles.multiplier}>
          <small>{phase !== 'playing' && t(phase === 'result' ? 'burst' : 'boarding')}</small>
          <b>{showMultiplier(multiplier)}</b>
        </p>
      )}
    </div>
  );
}

type Size = Pick<DOMRectReadOnly, 'width' | 'height'>;

interface ChartProps {
  readonly size: Size;
  readonly doublings: number;
  readonly hasCrashed: boolean;
}

function Chart({ size: { width, height }, doublings, hasCrashed }: ChartProps): ReactElement {
  const scale = Math.min(width / 420, height / 300);
  const [left, floor] = [52 * scale, height - 34 * scale];
  const across = Math.max(0.9, doublings * 1.22);
  const rise = Math.max(1, (2 ** doublings - 1) * 1.25);
  const xAt = (time: number): number => left + ((width - left) * time) / across;
  const yAt = (gain: number): number => floor * (1 - gain / rise);
  const pointAt = (time: number): string => `${xAt(time)} ${yAt(2 ** time - 1)}`;

  const times = Array.from({ length: CURVE_POINTS + 1 }, (_, place) => (doublings * place) / CURVE_POINTS);
  const curve = `M${times.map(pointAt).join('L')}`;
  const slope = (floor * Math.LN2 * 2 ** doublings * across) / (rise * (width - left));
  const step = GRID_STEPS.find((each) => rise / each <= GRID_LINES) ?? rise;
  const levels = Array.from({ length: GRID_LINES + 1 }, (_, line) =>
    Math.max(1, line * step + Number(step < 2)),
  );

  return (
    <svg viewBox={`0 0 ${width} ${height}`} aria-hidden>
      <linearGradient id="trail" x2="0" y2="1">
        <stop stopColor="currentColor" stopOpacity="0.5" />
        <stop offset="1" stopColor="currentColor" stopOpacity="0.03" />
      </linearGradient>
      {levels.map((level) => (
        <g key={level} transform={`translate(0 ${yAt(level - 1)})`} className={styles.level}>
          <path d={`M0 0H${width}`} />
          <text x={width - 6} y="-4">
            {showMultiplier(level * 100)}
          </text>
        </g>
      ))}
      <path d={`${curve}V${floor}z`} fill="url(#trail)" />
      <path d={curve} fill="none" stroke="currentColor" strokeWidth={4 * scale} strokeLinecap="round" />
      <g
        transform={`translate(${pointAt(doublings)}) rotate(${-Math.atan(slope) * (180 / Math.PI)}) scale(${scale})`}
      >
        {hasCrashed ? <Burst /> : <Ship />}
      </g>
    </svg>
  );
}

function Ship(): ReactElement {
  return (
    <>
      <g className={styles.flame}>
        <path d="M-8-8C-26-12-40-4-56 0-40 4-26 12-8 8z" fill="#ff7a29" />
        <path d="M-8-5C-20-7-28-2-37 0-28 2-20 7-8 5z" fill="#ffe9a0" />
      </g>
      <path d="M14-12 0-25h-15l9 16v18l-9 16H0l14-13z" fill="#e8344e" />
      <path d="M-11-8h8V8h-8z" fill="#5b6780" />
      <path d="M-5-10C14-18 40-15 58 0 40 15 14 18-5 10z" fill="#f3f6fc" />
      <path d="M-5 3Q26 8 58 0C40 15 14 18-5 10z" fill="#c3cce0" />
      <path d="M41-9.6Q51-6 58 0 51 6 41 9.6q4-9.6 0-19.2z" fill="#e8344e" />
      <circle cx="26" r="7" fill="#49c4ff" stroke="#33415e" strokeWidth="2.5" />
      <path d="M-12 0H8" stroke="#e8344e" strokeWidth="4" strokeLinecap="round" />
    </>
  );
}

function Burst(): ReactElement {
  return (
    <g className={styles.burst}>
      <circle r="34" fill="#ff4d5e" opacity="0.25" />
      {SPARKS.map((degrees) => (
        <path
          key={degrees}
          d={degrees % 60 === 0 ? 'M0-8 46 0 0 8z' : 'M0-8 30 0 0 8z'}
          fill={degrees % 60 === 0 ? '#ff7a29' : '#ffc247'}
          transform={`rotate(${degrees})`}
        />
      ))}
      <circle r="12" fill="#fff3c4" />
    </g>
  );
}
