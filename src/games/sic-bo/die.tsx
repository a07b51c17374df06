import type { ReactElement } from 'react';
import styles from './sic-bo.module.scss';

/** Each face's pips, on a grid of three by three that is numbered row by row. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** As on Chinese dice, the one and the four are red. */
function Die({ face }: { readonly face: number }): ReactElement {
  return (
    <svg
      viewBox="-10 -10 20 20"
      className={styles.die}
      fill={face === 1 || face === 4 ? '#d0233a' : '#171b23'}
      aria-hidden
    >
      {PIPS[face - 1]?.map((pip) => (
        <circle
          key={pip}
          cx={((pip % 3) - 1) * 5}
          cy={(Math.floor(pip / 3) - 1) * 5}
          r={face === 1 ? 3.6 : 2}
        />
      ))}
    </svg>
  );
}

export function DiceRow({ faces }: { readonly faces: readonly number[] }): ReactElement {
  return (
    <span className={styles.dice}>
      {[...faces.entries()].map(([place, face]) => (
        <Die key={place} face={face} />
      ))}
    </span>
  );
}
