import { type ReactElement, useState } from 'react';
import { type Dice, SIC_BO_BETS, type SicBoBet, type SicBoKind, totalOfDice } from '#core/games/sic-bo.ts';
import { BetSpot, SpotGroup } from '#games/parts/bet-spot.tsx';
import type { StageProps } from '#games/parts/reveal-table.tsx';
import { spotResult } from '#games/parts/spot-result.ts';
import { useRevealStep } from '#games/parts/use-reveal-step.ts';
import { classes } from '#ui/classes.ts';
import { DiceRow } from './die.tsx';
import styles from './sic-bo.module.scss';
import { betName, t } from './texts.ts';

const TUMBLE_MS = 130;

/** The areas of the layout, and the bets in each. */
const AREAS: Readonly<Record<string, readonly SicBoKind[]>> = {
  low: ['small', 'odd'],
  high: ['even', 'big'],
  doubles: ['double'],
  triples: ['any-triple', 'triple'],
  totals: ['total'],
  twos: ['two'],
  singles: ['single'],
};

/** How often a spot shows each of its numbers as a die. */
const DICE_SHOWN: Readonly<Partial<Record<SicBoKind, number>>> = { single: 1, two: 1, double: 2, triple: 3 };

export function SicBoStage({ betting, result, isRevealing }: StageProps<Dice>): ReactElement {
  const [tabStop, setTabStop] = useState('small');
  const settled = isRevealing ? null : result;

  return (
    <SpotGroup className={styles.board}>
      <Tray dice={settled} isShaking={isRevealing} />
      {Object.entries(AREAS).map(([area, kinds]) => (
        <div key={area} className={classes(styles.area, styles[area])}>
          {SIC_BO_BETS.filter(({ kind }) => kinds.includes(kind)).map((bet) => (
            <BetSpot
              key={bet.spot}
              betting={betting}
              spot={bet.spot}
              label={betName(bet)}
              printed={payoutText(bet)}
              title={betName(bet)}
              result={spotResult(bet, settled)}
              className={styles.cell}
              tabIndex={bet.spot === tabStop ? 0 : -1}
              onFocus={() => setTabStop(bet.spot)}
            >
              <Print bet={bet} />
            </BetSpot>
          ))}
        </div>
      ))}
    </SpotGroup>
  );
}

function Print({ bet }: { readonly bet: SicBoBet }): ReactElement {
  const { kind, numbers } = bet;
  const faces = numbers.flatMap((number) => Array<number>(DICE_SHOWN[kind] ?? 0).fill(number));

  return (
    <>
      {faces.length > 0 && <DiceRow faces={faces} />}
      {kind === 'total' && <b>{numbers[0]}</b>}
      {numbers.length === 0 && <b>{betName(bet)}</b>} <small>{payoutText(bet)}</small>
    </>
  );
}

function payoutText({ kind, odds }: SicBoBet): string {
  return kind === 'small' || kind === 'big' || kind === 'single'
    ? t(`printed.${kind}`)
    : t('printed.odds', { odds });
}

function Tray({
  dice,
  isShaking,
}: {
  readonly dice: Dice | null;
  readonly isShaking: boolean;
}): ReactElement {
  const step = useRevealStep(TUMBLE_MS);
  // The faces in flight have nothing to do with the result.
  const tumbling = [1, 2, 3].map((die) => (isShaking ? ((step * step + die * step + die) % 6) + 1 : die * 2));

  return (
    <div className={classes(styles.tray, isShaking ? styles.shaking : !dice && styles.resting)} aria-hidden>
      <DiceRow faces={dice ?? tumbling} />
      {dice && <b>{totalOfDice(dice)}</b>}
    </div>
  );
}
