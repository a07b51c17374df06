import type { CSSProperties, ReactElement } from 'react';
import type { StudioRound } from '#contract/studio.ts';
import { type BlackjackMove, type BlackjackView, blackjack } from '#core/games/blackjack.ts';
import { readAmount } from '#core/games/stakes.ts';
import type { FrameGame } from '#games/frame/frame-game.ts';
import { showMoney } from '#games/frame/money.ts';
import { useRound, useSession } from '#games/frame/session.ts';
import { BetControls } from '#games/parts/bet-controls.tsx';
import { BetSpot } from '#games/parts/bet-spot.tsx';
import { GameLayout, PlayButton, RoundStatus } from '#games/parts/game-layout.tsx';
import { useBets } from '#games/parts/use-bets.ts';
import { useRevealStep } from '#games/parts/use-reveal-step.ts';
import styles from './blackjack.module.scss';
import { countCards, dealtSoFar } from './dealing.ts';
import { Hand, showTotal } from './hand.tsx';
import { BlackjackRules } from './rules.tsx';
import { t } from './texts.ts';

export const CARD_MS = 480;
const MOVES: readonly BlackjackMove[] = ['hit', 'stand', 'double', 'split'];

function Table(): ReactElement {
  const { session, seat } = useSession();
  const { round, before, isRevealing, isBusy } = useRound<BlackjackView>();
  const step = useRevealStep(CARD_MS);
  // Until a first answer is dealt, the buttons must not tell whether the round goes on.
  const inPlay = isRevealing ? before : round?.Status === 'open' ? round : null;
  const betting = useBets(round, isBusy || inPlay !== null);

  const staked = inPlay && { hand: readAmount(inPlay.Stake, seat.Currency) };
  const view = round && !betting.hasBegun ? dealtSoFar(round.View, countCards(before?.View) + step) : null;

  return (
    <GameLayout
      className={styles.felt}
      status={<RoundStatus prompt={t('prompt')} isCleared={betting.hasBegun} />}
      controls={
        inPlay ? (
          <Moves round={inPlay} isBusy={isBusy} />
        ) : (
          <BetControls betting={betting} label={t('deal')} onPlay={() => void session.bet(betting.shown)} />
        )
      }
    >
      <Print />
      {view && <Cards key={round?.Id} view={view} isDealt={!isRevealing} />}
      <BetSpot
        betting={staked ? { ...betting, shown: staked } : betting}
        spot="hand"
        label={t('spot')}
        className={styles.spot}
      >
        {t('printed.spot')}
      </BetSpot>
    </GameLayout>
  );
}

export function Print(): ReactElement {
  return (
    <svg viewBox="0 0 400 70" className={styles.print} aria-hidden>
      <path id="upper" d="M10 6q190 64 380 0" fill="none" />
      <path id="lower" d="M0 22q200 68 400 0" fill="none" />
      <path d="M0 30q200 68 400 0" fill="none" stroke="currentColor" />
      <text fontSize="19" fontWeight="700" letterSpacing="2">
        <textPath href="#upper" startOffset="50%">
          {t('printed.pays')}
        </textPath>
      </text>
      <text fontSize="11" letterSpacing="1.5">
        <textPath href="#lower" startOffset="50%">
          {t('printed.dealer')}
        </textPath>
      </text>
    </svg>
  );
}

export function Cards({
  view,
  isDealt,
}: {
  readonly view: BlackjackView;
  readonly isDealt: boolean;
}): ReactElement {
  const { dealer, results } = view;
  const hands = view.hands.map((hand, place) => ({ ...hand, place }));
  const hasHoleCard = dealer.length === 1 && (hands.length > 1 || hands[0]?.cards.length !== 1);

  return (
    <>
      <div className={styles.dealer}>
        <Hand label={t('dealer')} cards={hasHoleCard ? [...dealer, null] : dealer} />
      </div>
      <div className={styles.hands} style={{ '--hands': hands.length } as CSSProperties}>
        {hands.map(({ cards, isDoubled, place }) => (
          <Hand
            key={place}
            label={t('hand', { number: place + 1 })}
            cards={cards}
            isDoubled={isDoubled}
            isActive={isDealt && place === view.active}
            result={isDealt ? results?.[place] : undefined}
          />
        ))}
      </div>
    </>
  );
}

export function Moves({
  round,
  isBusy,
}: {
  readonly round: StudioRound;
  readonly isBusy: boolean;
}): ReactElement {
  const { session, seat } = useSession();

  return (
    <>
      {MOVES.map((move) => {
        const cost = round.Choices[move];

        return (
          <PlayButton
            key={move}
            label={t(`move.${move}`)}
            detail={cost && Number(cost) > 0 ? showMoney(cost, seat.Currency) : undefined}
            isQuiet={move === 'double' || move === 'split'}
            isDisabled={isBusy || cost === undefined}
            onPress={() => void session.move(move)}
          />
        );
      })}
    </>
  );
}

export const game: FrameGame<BlackjackView> = {
  rules: blackjack,
  Table,
  Rules: BlackjackRules,
  describe({ hands, active, dealer }) {
    const inPlay = hands[active];
    const player = inPlay
      ? showTotal(inPlay.cards, true)
      : hands.map(({ cards }) => showTotal(cards)).join(', ');

    return t(inPlay ? 'turn' : 'summary', { player, dealer: showTotal(dealer) });
  },
  revealMs: (round, before) => Math.max(1, countCards(round.View) - countCards(before?.View)) * CARD_MS,
};
