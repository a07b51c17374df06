import { type ReactElement, useState } from 'react';
import { readAmount, STAKE_UNIT } from '#core/games/stakes.ts';
import { holdMove, judgePokerHand, PLACES, POKER_LIMIT, type PokerView } from '#core/games/video-poker.ts';
import { useRound, useSession } from '#games/frame/session.ts';
import { GameLayout, PlayButton, RoundStatus } from '#games/parts/game-layout.tsx';
import { StakeStepper } from '#games/parts/stake-stepper.tsx';
import { useRevealStep } from '#games/parts/use-reveal-step.ts';
import { Hand } from './hand.tsx';
import { Pays } from './pays.tsx';
import { t } from './texts.ts';
import styles from './video-poker.module.scss';

export const CARD_MS = 170;

const STAKE_STEPS = [1, 2, 5, 10, 20, 50, 100, 250, 500, POKER_LIMIT];
const FIRST_STAKE_UNITS = 10n;

export function Table(): ReactElement {
  const { session, seat, phase } = useSession();
  const { round, isBusy } = useRound<PokerView>();
  const step = useRevealStep(CARD_MS);
  const [picked, pick] = useState<bigint | null>(null);
  const [holding, setHolding] = useState({ roundId: '', places: [] as readonly number[] });

  const unit = STAKE_UNIT[seat.Currency];
  const isOpen = round?.Status === 'open';
  const lastStake = round && readAmount(round.Stake, seat.Currency);
  const stake = (isOpen ? null : picked) ?? lastStake ?? unit * FIRST_STAKE_UNITS;

  // A finished hand leaves the table with the next deal, or with a stake that it was not paid at.
  const view = round && (isOpen || (phase !== 'sending' && stake === lastStake)) ? round.View : null;
  const held = view ? (view.held ?? (holding.roundId === round?.Id ? holding.places : [])) : [];
  const drawn = PLACES.filter((place) => !held.includes(place));
  const faceDown = drawn.slice(phase === 'sending' ? 0 : step);

  function toggle(place: number): void {
    const places = held.includes(place) ? held.filter((other) => other !== place) : [...held, place];
    setHolding({ roundId: round?.Id ?? '', places });
  }

  async function play(): Promise<void> {
    if (isOpen) {
      pick(null);
      await session.move(holdMove(held));
    } else await session.bet({ hand: stake });
  }

  return (
    <GameLayout
      className={styles.screen}
      status={<RoundStatus prompt={t('prompt')} isCleared={!view} />}
      controls={
        <>
          <StakeStepper
            stake={stake}
            steps={STAKE_STEPS.map((units) => unit * BigInt(units))}
            isDisabled={isBusy || isOpen}
            onChange={pick}
          />
          <PlayButton label={t(isOpen ? 'draw' : 'deal')} isDisabled={isBusy} onPress={() => void play()} />
        </>
      }
    >
      <div className={styles.machine}>
        <Pays stake={stake} hand={view && !isBusy ? judgePokerHand(view.cards) : null} isFinal={!isOpen} />
        <Hand
          cards={view?.cards.map((card, place) => (faceDown.includes(place) ? null : card)) ?? []}
          held={held}
          canHold={isOpen && !isBusy}
          onToggle={toggle}
        />
      </div>
    </GameLayout>
  );
}
