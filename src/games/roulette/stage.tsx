import type { ReactElement } from 'react';
import type { Betting } from '#games/parts/use-bets.ts';
import { classes } from '#ui/classes.ts';
import { Board } from './board.tsx';
import styles from './stage.module.scss';
import { Wheel } from './wheel.tsx';

interface RouletteStageProps {
  readonly betting: Betting;
  readonly pocket: number | null;
  readonly isSpinning: boolean;
  /** Whether the board marks the pocket, and the chips that won and lost. */
  readonly showsResult: boolean;
}

/** The wheel beside the board. A tall frame has no room for both, so there the wheel comes out to spin. */
export function RouletteStage({
  betting,
  pocket,
  isSpinning,
  showsResult,
}: RouletteStageProps): ReactElement {
  return (
    <div className={styles.stage}>
      <div className={classes(styles.bowl, isSpinning && styles.spinning)}>
        <Wheel pocket={pocket} isSpinning={isSpinning} className={styles.wheel} />
      </div>
      <Board betting={betting} pocket={showsResult ? pocket : null} className={styles.board} />
    </div>
  );
}
