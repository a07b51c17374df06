import type { ReactElement } from 'react';
import type { StudioRound } from '#contract/studio.ts';
import { rankOf } from '#core/games/cards.ts';
import { itemAt } from '#core/games/rules.ts';
import { SURRENDER_RETURN_PERCENT, WAR_DECKS, WAR_SPOTS, type WarView, war } from '#core/games/war.ts';
import type { FrameGame } from '#games/frame/frame-game.ts';
import { showMoney } from '#games/frame/money.ts';
import { useRound, useSession } from '#games/frame/session.ts';
import { t as frameText } from '#games/frame/texts.ts';
import { BetControls } from '#games/parts/bet-controls.tsx';
import { GameLayout, PlayButton, RoundStatus } from '#games/parts/game-layout.tsx';
import { OddsTable } from '#games/parts/odds-table.tsx';
import { useBets } from '#games/parts/use-bets.ts';
import { useRevealStep } from '#games/parts/use-reveal-step.ts';
import { WarStage } from './stage.tsx';
import { t } from './texts.ts';
import styles from './war.module.scss';

const CARD_MS = 620;

const countCards = (round: StudioRound<WarView> | null): number => (round?.View.player.length ?? 0) * 2;

function Table(): ReactElement {
  const { session, phase } = useSession();
  const { round, before, isRevealing, isBusy } = useRound<WarView>();
  const dealt = countCards(before) + useRevealStep(CARD_MS);
  // The buttons must not tell of a tie before the cards do.
  const tied = isRevealing ? before : round?.Status === 'open' ? round : null;
  const betting = useBets(round, isBusy || tied !== null);

  const isClear = !round || (!tied && (betting.hasBegun || phase === 'sending'));
  const raised = round?.Moves.includes('war') &&
    !isClear && { ...betting.last, hand: (betting.last.hand ?? 0n) * 2n };

  return (
    <GameLayout
      className={styles.felt}
      status={<RoundStatus prompt={t('prompt')} isCleared={betting.hasBegun} />}
      controls={
        tied ? (
          <Choices raise={tied.Choices.war ?? '0'} isBusy={isBusy} />
        ) : (
          <BetControls betting={betting} label={t('deal')} onPlay={() => void session.bet(betting.shown)} />
        )
      }
    >
      <WarStage
        betting={raised ? { ...betting, shown: raised } : betting}
        result={isClear ? null : round.View}
        isRevealing={isRevealing}
        dealt={dealt}
      />
    </GameLayout>
  );
}

function Choices({ raise, isBusy }: { readonly raise: string; readonly isBusy: boolean }): ReactElement {
  const { session, seat } = useSession();

  return (
    <>
      <PlayButton
        label={t('move.war')}
        detail={showMoney(raise, seat.Currency)}
        isDisabled={isBusy}
        onPress={() => void session.move('war')}
      />
      <PlayButton
        label={t('move.surrender')}
        detail={t('halfBack')}
        isQuiet
        isDisabled={isBusy}
        onPress={() => void session.move('surrender')}
      />
    </>
  );
}

function Rules(): ReactElement {
  return (
    <>
      <p>{t('rules.aim', { decks: WAR_DECKS })}</p>
      <OddsTable
        bets={(['hand', 'tie'] as const).map((spot) => ({ ...WAR_SPOTS[spot], name: t(`spot.${spot}`) }))}
      />
      <p>{t('rules.war')}</p>
      <p>{t('rules.tie')}</p>
      <p>{t('rules.return', { percent: SURRENDER_RETURN_PERCENT })}</p>
      <p>{t('rules.left')}</p>
    </>
  );
}

export const game: FrameGame<WarView> = {
  rules: war,
  Table,
  Rules,
  describe(view) {
    const lastRank = (side: 'player' | 'dealer'): string =>
      frameText(`card.rank.${rankOf(itemAt(view[side], view[side].length - 1))}`);

    return t(`outcome.${view.outcome}`, { player: lastRank('player'), dealer: lastRank('dealer') });
  },
  revealMs: (round, before) => (countCards(round) - countCards(before)) * CARD_MS,
};
