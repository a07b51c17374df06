import { Waypoints } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { itemAt } from '#core/games/rules.ts';
import { findWins, ROWS, SCATTER, type SlotSymbol, type Stops, symbolsFrom, WILD } from '#core/games/slot.ts';
import { SLOTS, type SlotName } from '#core/games/slot-machines.ts';
import { readAmount, STAKE_UNIT } from '#core/games/stakes.ts';
import { showMoney } from '#games/frame/money.ts';
import { useRound, useSession } from '#games/frame/session.ts';
import { GameLayout, PlayButton, RoundStatus } from '#games/parts/game-layout.tsx';
import { StakeStepper } from '#games/parts/stake-stepper.tsx';
import { ToolButton } from '#games/parts/tool-button.tsx';
import { Scene } from './art.tsx';
import { Reels } from './reels.tsx';
import styles from './slot.module.scss';
import { t } from './texts.ts';

const STAKE_STEPS = [1n, 2n, 5n, 10n, 20n, 50n, 100n, 200n, 500n, 1000n];
const FIRST_STAKE = 10n;
const BIG_WIN_STAKES = 10;
const FIRST_STOPS: Stops = [0, 0, 0, 0, 0];

export const useSlotName = (): SlotName => useSession().seat.Game as SlotName;

export function symbolName(name: SlotName, symbol: SlotSymbol): string {
  return symbol === WILD || symbol === SCATTER ? t(`special.${symbol}`) : t(`symbol.${name}.${symbol}`);
}

function describeWindow(name: SlotName, stops: Stops): string {
  const reels = SLOTS[name].machine.reels.map((strip, reel) => symbolsFrom(strip, itemAt(stops, reel)));
  const rowOf = (row: number): string =>
    reels.map((symbols) => symbolName(name, itemAt(symbols, row))).join(', ');

  return Array.from({ length: ROWS }, (_, row) => rowOf(row)).join('; ');
}

export function SlotTable(): ReactElement {
  const name = useSlotName();
  const { session, seat } = useSession();
  const { round, isRevealing, isBusy } = useRound<Stops>();
  const { Currency, FreeSpins } = seat;
  const [chosen, choose] = useState(STAKE_UNIT[Currency] * FIRST_STAKE);
  const [showsEveryLine, setShowsEveryLine] = useState(false);

  const { machine } = SLOTS[name];
  const stops = round?.View ?? FIRST_STOPS;
  const stake = FreeSpins ? readAmount(FreeSpins.Stake, Currency) : chosen;
  const shown = isBusy || showsEveryLine ? null : round;
  const paid = shown?.CappedAt ?? shown?.Payout;

  function spin(): void {
    setShowsEveryLine(false);
    void session.bet({ spin: stake }, FreeSpins !== null);
  }

  return (
    <GameLayout
      className={styles[name]}
      status={<RoundStatus prompt={t('prompt', { count: machine.lineCount })} isCleared={showsEveryLine} />}
      controls={
        <>
          <StakeStepper
            stake={stake}
            steps={STAKE_STEPS.map((units) => units * STAKE_UNIT[Currency])}
            isDisabled={isBusy || FreeSpins !== null}
            onChange={choose}
          />
          <ToolButton
            icon={Waypoints}
            label={t(showsEveryLine ? 'hideLines' : 'showLines')}
            isDisabled={isBusy}
            onPress={() => setShowsEveryLine(!showsEveryLine)}
          />
          <PlayButton
            label={t(FreeSpins ? 'freeSpin' : 'spin')}
            detail={FreeSpins ? t('left', { count: FreeSpins.Left }) : undefined}
            isDisabled={isBusy}
            onPress={spin}
          />
        </>
      }
    >
      <Scene />
      <div className={styles.cabinet}>
        <p className={styles.marquee} aria-hidden>
          {seat.Title}
        </p>
        <Reels
          machine={machine}
          stops={stops}
          isSpinning={isRevealing}
          wins={shown ? findWins(machine, stops) : []}
          showsEveryLine={showsEveryLine}
          label={isRevealing ? t('spinning') : describeWindow(name, stops)}
        />
        {paid && Number(paid) >= BIG_WIN_STAKES * Number(shown?.Stake) && (
          <p className={styles.bigWin} aria-hidden>
            <small>{t('bigWin')}</small>
            {showMoney(paid, Currency)}
          </p>
        )}
      </div>
    </GameLayout>
  );
}
