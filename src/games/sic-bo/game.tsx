import type { ReactElement } from 'react';
import { type Dice, SIC_BO_BETS, sicBo } from '#core/games/sic-bo.ts';
import type { FrameGame } from '#games/frame/frame-game.ts';
import { OddsTable } from '#games/parts/odds-table.tsx';
import { RevealTable } from '#games/parts/reveal-table.tsx';
import styles from './sic-bo.module.scss';
import { SicBoStage } from './stage.tsx';
import { describeDice, t } from './texts.ts';

const SHAKE_MS = 1500;

/** Bets of one kind at the same odds have the same terms, so the first stands for them all. */
const EXAMPLES = SIC_BO_BETS.filter(
  (bet) =>
    bet ===
    SIC_BO_BETS.find(
      ({ kind, odds, returnPercent }) =>
        kind === bet.kind && odds === bet.odds && returnPercent === bet.returnPercent,
    ),
);

function Table(): ReactElement {
  return (
    <RevealTable<Dice> className={styles.felt} prompt={t('prompt')} label={t('play')}>
      {(stage) => <SicBoStage {...stage} />}
    </RevealTable>
  );
}

function Rules(): ReactElement {
  return (
    <>
      <p>{t('rules.aim')}</p>
      <OddsTable
        bets={EXAMPLES.map((bet) => {
          const [number = 0] = bet.numbers;
          return { ...bet, name: t(`rules.kind.${bet.kind}`, { number, mirror: 21 - number }) };
        })}
      />
      <p>{t('rules.bets')}</p>
    </>
  );
}

export const game: FrameGame<Dice> = {
  rules: sicBo,
  Table,
  Rules,
  describe: describeDice,
  revealMs: () => SHAKE_MS,
};
