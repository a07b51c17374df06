import { type CSSProperties, type ReactElement, useState } from 'react';
import { colourOf, ROULETTE_SPOTS } from '#core/games/roulette.ts';
import { BetSpot, SpotGroup } from '#games/parts/bet-spot.tsx';
import type { Betting } from '#games/parts/use-bets.ts';
import { classes } from '#ui/classes.ts';
import styles from './board.module.scss';
import { PLACES, type Place, TABLE_SIZE } from './places.ts';
import { isOutside, spotName, t } from './texts.ts';

interface BoardProps {
  readonly betting: Betting;
  /** The winning number, once it may be shown. */
  readonly pocket: number | null;
  readonly className?: string;
}

function positionOf({ x, y, width, height }: Place): CSSProperties {
  const along = (cells: number): string => `${(cells / TABLE_SIZE.width) * 100}%`;
  const across = (cells: number): string => `${(cells / TABLE_SIZE.height) * 100}%`;

  return {
    '--x': along(x),
    '--y': across(y),
    '--width': along(width),
    '--height': across(height),
  } as CSSProperties;
}

/** The betting layout. It fills its box, and stands on end in a tall frame. */
export function Board({ betting, pocket, className }: BoardProps): ReactElement {
  const [tabStop, setTabStop] = useState('17');
  const [pointed, setPointed] = useState('');
  const lit = ROULETTE_SPOTS.get(pointed)?.map(String) ?? [];

  return (
    <SpotGroup
      className={classes(styles.board, className)}
      onPointerLeave={() => setPointed('')}
      onBlur={() => setPointed('')}
    >
      {PLACES.map((place) => {
        const { spot, isLine } = place;
        const hasWon = pocket !== null && ROULETTE_SPOTS.get(spot)?.includes(pocket);
        const isNumber = !isLine && !isOutside(spot);

        const isWorded = isOutside(spot) && spot !== 'red' && spot !== 'black';

        return (
          <BetSpot
            key={spot}
            betting={betting}
            spot={spot}
            label={spotName(spot)}
            printed={isWorded ? t(`printed.${spot}`) : isNumber ? spot : undefined}
            result={pocket === null ? undefined : hasWon ? 'won' : 'lost'}
            className={classes(
              isLine ? styles.line : styles.cell,
              isNumber && styles[colourOf(Number(spot))],
              isNumber && hasWon && styles.winner,
              !betting.isLocked && (spot === pointed || lit.includes(spot)) && styles.lit,
            )}
            style={positionOf(place)}
            tabIndex={spot === tabStop ? 0 : -1}
            onPointerEnter={() => setPointed(spot)}
            onFocus={() => {
              setTabStop(spot);
              setPointed(spot);
            }}
          >
            {isNumber && spot}
            {isOutside(spot) &&
              (spot === 'red' || spot === 'black' ? (
                <span className={classes(styles.diamond, styles[spot])} />
              ) : (
                <span className={classes(styles.outside, place.width > 1 && styles.long)}>
                  {t(`printed.${spot}`)}
                </span>
              ))}
          </BetSpot>
        );
      })}
    </SpotGroup>
  );
}
