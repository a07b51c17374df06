import { type ReactElement, useLayoutEffect, useRef } from 'react';
import { colourOf, WHEEL } from '#core/games/roulette.ts';
import { classes } from '#ui/classes.ts';
import styles from './wheel.module.scss';

export const SPIN_MS = 4600;

const POCKET_DEGREES = 360 / WHEEL.length;
const DEFLECTORS = [0, 45, 90, 135, 180, 225, 270, 315];
const angleOf = (pocket: number | null): number => WHEEL.indexOf(pocket ?? 0) * POCKET_DEGREES;

/** Out to the rim, round and round, and down into a pocket with a few bounces. */
const BALL_HEIGHTS: Keyframe[] = [
  { offset: 0, translate: '0 0' },
  { offset: 0.05, translate: '0 -16.5%' },
  { offset: 0.5, translate: '0 -16.5%', easing: 'ease-in' },
  { offset: 0.66, translate: '0 -1%', easing: 'ease-out' },
  { offset: 0.7, translate: '0 -7%', easing: 'ease-in' },
  { offset: 0.74, translate: '0 0', easing: 'ease-out' },
  { offset: 0.77, translate: '0 -3%', easing: 'ease-in' },
  { offset: 0.8, translate: '0 0' },
];

function sector(inner: number, outer: number): string {
  const half = Math.PI / WHEEL.length;
  const at = (radius: number, side: number): string =>
    `${side * radius * Math.sin(half)} ${-radius * Math.cos(half)}`;

  return `M${at(inner, -1)}L${at(outer, -1)}A${outer} ${outer} 0 0 1 ${at(outer, 1)}L${at(inner, 1)}z`;
}

interface WheelProps {
  /** Where the ball lies, or is going. Null before the first spin. */
  readonly pocket: number | null;
  /** Becoming true starts a spin of `SPIN_MS`. */
  readonly isSpinning: boolean;
  readonly className?: string;
}

export function Wheel({ pocket, isSpinning, className }: WheelProps): ReactElement {
  const rotor = useRef<HTMLDivElement>(null);
  const orbit = useRef<HTMLDivElement>(null);
  const ball = useRef<HTMLDivElement>(null);
  const angle = angleOf(pocket);
  const restingAngle = useRef(angle);

  useLayoutEffect(() => {
    if (!isSpinning) {
      restingAngle.current = angle;
      return undefined;
    }

    const from = restingAngle.current;
    const turn = (start: number, end: number): Keyframe[] => [
      { rotate: `${start}deg` },
      { rotate: `${end}deg` },
    ];
    // The ball is carried by the rotor, so once it stops turning it lies in its pocket.
    const animations = [
      rotor.current?.animate(turn(-from, 1080 - angle), {
        duration: SPIN_MS,
        easing: 'cubic-bezier(.2,.35,.4,1)',
      }),
      orbit.current?.animate(turn(from, angle - 2880), {
        duration: SPIN_MS * 0.8,
        easing: 'cubic-bezier(.2,.4,.55,1)',
      }),
      ball.current?.animate(BALL_HEIGHTS, SPIN_MS),
    ];
    return () => {
      for (const animation of animations) animation?.cancel();
    };
  }, [isSpinning, angle]);

  return (
    <div className={classes(styles.wheel, className)} aria-hidden>
      <svg viewBox="-100 -100 200 200" aria-hidden>
        {DEFLECTORS.map((degrees) => (
          <path
            key={degrees}
            d="M0-84.5l5 2-5 2-5-2z"
            fill="#e7c877"
            transform={`rotate(${degrees + 22.5})`}
          />
        ))}
      </svg>
      <div ref={rotor} className={styles.rotor} style={{ rotate: `${-angle}deg` }}>
        <Rotor />
        <div ref={orbit} style={{ rotate: `${angle}deg` }}>
          <div ref={ball} className={styles.ball} hidden={pocket === null} />
        </div>
      </div>
      <div className={styles.gloss} />
      {pocket !== null && !isSpinning && (
        <b className={styles.result} style={{ background: `var(--table-${colourOf(pocket)})` }}>
          {pocket}
        </b>
      )}
    </div>
  );
}

function Rotor(): ReactElement {
  return (
    <svg viewBox="-100 -100 200 200" aria-hidden>
      <radialGradient id="cone">
        <stop offset="0.2" stopColor="#b9773c" />
        <stop offset="1" stopColor="#54280f" />
      </radialGradient>
      {WHEEL.map((number) => (
        <g key={number} transform={`rotate(${angleOf(number)})`}>
          <path
            d={sector(49, 77)}
            fill={`var(--table-${colourOf(number)})`}
            stroke="#d9b866"
            strokeWidth="0.6"
          />
          <text y="-67" textAnchor="middle" fontSize="7.6" fontWeight="700" fill="#fff">
            {number}
          </text>
        </g>
      ))}
      <circle r="56" fill="none" stroke="#0005" strokeWidth="14" />
      <g fill="none" stroke="#e7c877">
        <circle r="77" strokeWidth="1.6" />
        <circle r="63" strokeWidth="0.8" />
        <circle r="49" strokeWidth="1.6" fill="url(#cone)" />
        <path d="M-48 0h96M0-48v96" stroke="#0003" strokeWidth="0.6" transform="rotate(45)" />
        <path d="M-30 0h60M0-30v60" strokeWidth="3.4" />
        <path d="M-31 0h0M31 0h0M0-31v0M0 31v0" strokeWidth="8" strokeLinecap="round" />
      </g>
      <circle r="11" fill="#e7c877" stroke="#8d6a22" />
      <circle r="5" fill="#fff0c2" />
    </svg>
  );
}
