import { type ReactElement, useEffect, useEffectEvent, useState } from 'react';
import {
  autoSpot,
  CASH_OUT,
  cashedAt,
  HIGHEST_CASH_OUT,
  INTERRUPTED,
  LOWEST_CASH_OUT,
  MANUAL,
  ROCKET_LIMIT,
  rocket,
  worthAt,
  writeMultiplier,
} from '#core/games/rocket.ts';
import { readAmount } from '#core/games/stakes.ts';
import { showMoney } from '#games/frame/money.ts';
import { useSession } from '#games/frame/session.ts';
import { liveGame } from '#games/live/live-game.tsx';
import { LiveLayout, type Telling } from '#games/live/live-layout.tsx';
import { readTyped, type Stepped, Stepper, useStake } from '#games/live/stepper.tsx';
import { t as liveText } from '#games/live/texts.ts';
import { useServerTime } from '#games/live/use-clock.ts';
import { useTable } from '#games/live/use-table.ts';
import { PlayButton } from '#games/parts/game-layout.tsx';
import { Crew } from './crew.tsx';
import { type Climb, multiplierOn } from './flight.ts';
import styles from './rocket.module.scss';
import { RocketRules } from './rules.tsx';
import { Sky } from './sky.tsx';
import { describeCrash, showMultiplier, t } from './texts.ts';

const TICK_MS = 100;
/** An automatic cash-out is told this late, so that a crash just before it has been heard of. */
const NEWS_MS = 400;
/** The first turns it off. */
const TARGETS = [0n, 110n, 125n, 150n, 200n, 300n, 500n, 1000n, 2000n, 5000n, 10_000n];

const TELLING: Telling<number> = {
  describe: describeCrash,
  mark: (crash) => ({
    text: showMultiplier(crash),
    colour: crash < 200 ? '#2b3a55' : crash < 1000 ? '#6236c9' : '#b81f76',
  }),
};

function useTarget(): Stepped {
  const [text, type] = useState('');
  const value = text.trim() === '' ? 0n : readTyped(text, 2);
  const isGood = value === 0n || (value !== null && value >= LOWEST_CASH_OUT && value <= HIGHEST_CASH_OUT);
  const range = { least: showMultiplier(LOWEST_CASH_OUT), most: showMultiplier(HIGHEST_CASH_OUT) };

  return {
    text,
    value,
    problem: isGood ? null : t('badTarget', range),
    steps: TARGETS,
    write: (target) => (target === 0n ? '' : writeMultiplier(Number(target))),
    type,
  };
}

function Table(): ReactElement {
  const { session, seat, phase } = useSession();
  const table = useTable<number, Climb>();
  const { board, round, isStale, canBet } = table;
  const [stake, target] = [useStake(ROCKET_LIMIT), useTarget()];
  const [isQueued, setQueued] = useState(false);
  const problem = stake.problem ?? target.problem;
  const show = (amount: bigint | string): string => showMoney(amount, seat.Currency);

  function bet(): void {
    const spot = target.value ? autoSpot(Number(target.value)) : MANUAL;
    setQueued(false);
    void table.bet({ [spot]: stake.value ?? 0n });
  }

  const betQueued = useEffectEvent(bet);
  useEffect(() => {
    if (isStale) setQueued(false);
    else if (isQueued && canBet) betQueued();
  }, [isQueued, canBet, isStale]);

  const isFlying = board?.Phase === 'playing' && round?.Status === 'open';
  const nowMs = useServerTime(isFlying ? TICK_MS : null);
  const [spot = MANUAL] = Object.keys(round?.Bets ?? {});
  const surely = isStale ? 100 : multiplierOn(board, nowMs - NEWS_MS);
  const exit = round && cashedAt(spot, round.Moves, round.Moves.length > 0 ? HIGHEST_CASH_OUT : surely);
  const worth = (multiplier: number): string =>
    show(worthAt(readAmount(round?.Stake ?? '0', seat.Currency), multiplier));
  const isSeated = round !== null && board?.Phase === 'betting';

  function mainButton(): ReactElement {
    if (isFlying && exit === null) {
      const multiplier = multiplierOn(board, nowMs);
      return (
        <PlayButton
          label={t('cashOut')}
          detail={isStale ? undefined : worth(multiplier)}
          isDisabled={phase !== 'idle' || multiplier < LOWEST_CASH_OUT}
          onPress={() => void session.move(CASH_OUT)}
        />
      );
    }

    const isOpen = board?.Phase === 'betting';
    const later = t(isQueued ? 'cancel' : 'betNext');
    return (
      <PlayButton
        label={isSeated ? liveText('placed') : isOpen ? t('bet') : later}
        detail={isSeated ? show(round.Stake) : problem ? undefined : show(stake.value ?? 0n)}
        isQuiet={!isOpen}
        // A press meant as a cash-out must not become a bet.
        isDisabled={problem !== null || (isOpen ? !canBet : isStale || (round !== null && !isQueued))}
        onPress={isOpen ? bet : () => setQueued(!isQueued)}
      />
    );
  }

  const cashedOut = isFlying && exit !== null && (
    <span>{t('cashedOut', { multiplier: showMultiplier(exit), amount: worth(exit) })}</span>
  );
  const interrupted = round?.Moves.includes(INTERRUPTED) && (
    <span>{t('interrupted', { amount: show(round.Payout ?? '0') })}</span>
  );

  return (
    <LiveLayout
      table={table}
      telling={TELLING}
      className={styles.space}
      label={t('label')}
      prompt={t('prompt')}
      playing={t('flying')}
      status={cashedOut || interrupted || problem || (isQueued && t('queued'))}
      controls={
        <div className={styles.controls} data-aboard={isFlying && exit === null}>
          <Stepper label={liveText('stake')} field={stake} isLocked={isSeated || isFlying || isQueued} />
          <Stepper
            label={t('auto')}
            field={target}
            placeholder={t('off')}
            isLocked={isSeated || isFlying || isQueued}
          />
          {mainButton()}
        </div>
      }
    >
      <div className={styles.scene}>
        <Sky board={isStale ? null : board} />
        <Crew board={board} />
      </div>
    </LiveLayout>
  );
}

export const game = liveGame({
  rules: rocket,
  Table,
  Rules: RocketRules,
  describe: describeCrash,
  describeResult: describeCrash,
});
