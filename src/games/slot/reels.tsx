import { type CSSProperties, type ReactElement, useState } from 'react';
import { itemAt } from '#core/games/rules.ts';
import { linesOf, type Machine, ROWS, type Stops, symbolsFrom, type Win } from '#core/games/slot.ts';
import { classes } from '#ui/classes.ts';
import { SymbolArt } from './art.tsx';
import styles from './slot.module.scss';

const FIRST_STOP_MS = 1000;
const NEXT_STOP_MS = 280;
const SYMBOL_MS = 75;

export const stopMs = (reel: number): number => FIRST_STOP_MS + reel * NEXT_STOP_MS;

export const lineColour = (line: number): string => `hsl(${(48 + line * 137) % 360} 100% 66%)`;

/** Through the middles of a line's cells, each of which is 1 by 1. */
export const linePoints = (rows: readonly number[]): string =>
  rows.map((row, reel) => `${reel + 0.5},${row + 0.5}`).join(' ');

interface ReelsProps {
  readonly machine: Machine;
  readonly stops: Stops;
  readonly isSpinning: boolean;
  readonly wins: readonly Win[];
  readonly showsEveryLine: boolean;
  /** What the window shows, in words. */
  readonly label: string;
}

export function Reels({ machine, stops, isSpinning, wins, showsEveryLine, label }: ReelsProps): ReactElement {
  const [resting, setResting] = useState(stops);
  if (!isSpinning && String(resting) !== String(stops)) setResting(stops);

  const winning = new Set(wins.flatMap(({ cells }) => cells.map(({ reel, row }) => `${reel}:${row}`)));
  const reels = machine.reels.map((strip, reel) => {
    const passing = Math.round(stopMs(reel) / SYMBOL_MS);
    const stop = itemAt(stops, reel);
    // One more above, which shows as the reel runs past its stop and springs back.
    const symbols = isSpinning
      ? [
          ...symbolsFrom(strip, stop + strip.length - 1, passing + 1),
          ...symbolsFrom(strip, itemAt(resting, reel)),
        ]
      : symbolsFrom(strip, stop + strip.length - 1, ROWS + 1);

    return { reel, passing, cells: symbols.map((symbol, place) => ({ symbol, row: place - 1 })) };
  });
  const lines = linesOf(machine)
    .map((rows, line) => ({ rows, line }))
    .filter(({ line }) => showsEveryLine || wins.some((win) => win.line === line));

  return (
    <div className={styles.window} role="img" aria-label={label}>
      {reels.map(({ reel, passing, cells }) => (
        <div key={reel} className={styles.reel}>
          <div
            className={classes(styles.strip, isSpinning && styles.spinning)}
            style={{ '--passing': passing, animationDuration: `${stopMs(reel)}ms` } as CSSProperties}
          >
            {cells.map(({ symbol, row }) => (
              <div
                key={row}
                className={classes(
                  styles.cell,
                  wins.length > 0 && (winning.has(`${reel}:${row}`) ? styles.winning : styles.losing),
                )}
              >
                <SymbolArt symbol={symbol} />
              </div>
            ))}
          </div>
        </div>
      ))}
      <svg
        viewBox={`0 0 ${reels.length} ${ROWS}`}
        preserveAspectRatio="none"
        className={styles.lines}
        aria-hidden
      >
        {lines.map(({ rows, line }) => (
          <polyline
            key={line}
            points={`0,${itemAt(rows, 0) + 0.5} ${linePoints(rows)} ${rows.length},${itemAt(rows, rows.length - 1) + 0.5}`}
            stroke={lineColour(line)}
            transform={`translate(0 ${((line % 7) - 3) * 0.04})`}
          />
        ))}
      </svg>
    </div>
  );
}
