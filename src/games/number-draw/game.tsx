import { Dices, Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { seededDraw } from '#core/games/fairness.ts';
import {
  BALLS,
  BALLS_DRAWN,
  MAX_PICKS,
  numberDraw,
  numbersOf,
  PRIZES,
  TICKET_LIMIT,
  ticketOf,
} from '#core/games/number-draw.ts';
import { readAmount } from '#core/games/stakes.ts';
import { newRequestId } from '#games/frame/api.ts';
import { showMoney } from '#games/frame/money.ts';
import { useSession } from '#games/frame/session.ts';
import { liveGame } from '#games/live/live-game.tsx';
import { LiveLayout, type Telling } from '#games/live/live-layout.tsx';
import { Stepper, useStake } from '#games/live/stepper.tsx';
import { t as liveText } from '#games/live/texts.ts';
import { useProgress } from '#games/live/use-clock.ts';
import { useTable } from '#games/live/use-table.ts';
import { SpotGroup } from '#games/parts/bet-spot.tsx';
import { PlayButton } from '#games/parts/game-layout.tsx';
import { ToolButton } from '#games/parts/tool-button.tsx';
import { classes } from '#ui/classes.ts';
import styles from './draw.module.scss';
import { Drum } from './drum.tsx';
import { DrawRules } from './rules.tsx';
import { describeDraw, t } from './texts.ts';

const TICK_MS = 150;

type Drawn = readonly number[];

const TELLING: Telling<Drawn> = {
  describe: describeDraw,
  mark: (drawn) => ({ text: drawn.toSorted((one, other) => one - other).join(' '), colour: '#4a2a86' }),
};

function Table(): ReactElement {
  const { session, seat } = useSession();
  const table = useTable<Drawn>();
  const { board, round, canBet } = table;
  const stake = useStake(TICKET_LIMIT);
  const [chosen, choose] = useState<readonly number[]>([]);
  const [tabStop, setTabStop] = useState(1);

  const progress = useProgress(board, TICK_MS);
  const drawn = board?.Preview?.slice(0, Math.floor(progress * (BALLS_DRAWN + 1))) ?? [];
  const isLocked = round !== null || board?.Phase !== 'betting';
  const unstaked = isLocked ? [] : chosen;
  const picks = round ? numbersOf(Object.keys(round.Bets)[0] ?? '') : unstaked;
  const staked = round ? readAmount(round.Stake, seat.Currency) : (stake.value ?? 0n);
  const hits = picks.filter((number) => drawn.includes(number)).length;
  const prizes = (PRIZES[picks.length] ?? []).map((tenths, count) => ({ tenths, count }));

  function toggle(number: number): void {
    if (isLocked) return;

    const next = picks.includes(number) ? picks.filter((other) => other !== number) : [...picks, number];
    session.update({ notice: next.length > MAX_PICKS ? { text: t('full', { most: MAX_PICKS }) } : null });
    if (next.length <= MAX_PICKS) choose(next);
  }

  return (
    <LiveLayout
      table={table}
      telling={TELLING}
      className={styles.studio}
      label={t('label')}
      prompt={t('prompt', { most: MAX_PICKS })}
      playing={t('drawing')}
      status={stake.problem}
      controls={
        <div className={styles.controls}>
          <Stepper label={liveText('stake')} field={stake} isLocked={round !== null} />
          <ToolButton
            icon={Dices}
            label={t('quickPick')}
            isDisabled={isLocked}
            onPress={() => choose(numberDraw.reveal(seededDraw(newRequestId(), '')).slice(-MAX_PICKS))}
          />
          <ToolButton
            icon={Trash2}
            label={t('clear')}
            isDisabled={isLocked || picks.length === 0}
            onPress={() => choose([])}
          />
          <PlayButton
            label={t(round ? 'bought' : 'buy')}
            detail={showMoney(staked, seat.Currency)}
            isDisabled={!canBet || picks.length === 0 || stake.problem !== null}
            onPress={() => void table.bet({ [ticketOf(picks)]: staked })}
          />
        </div>
      }
    >
      <div className={styles.scene}>
        <Drum drawn={drawn} isMixing={board?.Phase === 'playing'} />
        <SpotGroup className={styles.card} aria-label={t('numbers')}>
          {BALLS.map((number) => (
            <button
              key={number}
              type="button"
              className={classes(drawn.includes(number) && styles.drawn)}
              aria-pressed={picks.includes(number)}
              aria-disabled={isLocked}
              tabIndex={number === tabStop ? 0 : -1}
              onFocus={() => setTabStop(number)}
              onClick={() => toggle(number)}
            >
              {number}
            </button>
          ))}
        </SpotGroup>
        <ol className={styles.prizes} aria-label={t('prizes')}>
          {prizes
            .filter(({ tenths }) => tenths > 0)
            .map(({ tenths, count }) => (
              <li key={count} className={classes(count === hits && styles.reached)}>
                <small>{t('hits', { count, picks: picks.length })}</small>
                {showMoney((staked * BigInt(tenths)) / 10n, seat.Currency)}
              </li>
            ))}
        </ol>
      </div>
    </LiveLayout>
  );
}

export const game = liveGame({
  rules: numberDraw,
  Table,
  Rules: DrawRules,
  describe: describeDraw,
  describeResult: describeDraw,
});
