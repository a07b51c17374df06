import type { ReactElement } from 'react';
import { BLACKJACK_DECKS, type BlackjackView, countHand, isBlackjack } from '#core/games/blackjack.ts';
import type { Card } from '#core/games/cards.ts';
import { liveBlackjack } from '#core/games/live-blackjack.ts';
import { readAmount } from '#core/games/stakes.ts';
import styles from '#games/blackjack/blackjack.module.scss';
import { game as alone, CARD_MS, Cards, Moves, Print } from '#games/blackjack/game.tsx';
import { BlackjackRules } from '#games/blackjack/rules.tsx';
import { t as blackjackText } from '#games/blackjack/texts.ts';
import { useRound, useSession } from '#games/frame/session.ts';
import { BetSpot } from '#games/parts/bet-spot.tsx';
import { liveGame } from './live-game.tsx';
import { ChipControls, LiveLayout, type Telling } from './live-layout.tsx';
import { t } from './texts.ts';
import { useServerTime } from './use-clock.ts';
import { useTable, useTableBets } from './use-table.ts';

type Dealer = readonly Card[];

const TELLING: Telling<Dealer> = {
  describe(dealer) {
    const { total } = countHand(dealer);
    if (isBlackjack(dealer)) return t('blackjack.natural');

    return t(total > 21 ? 'blackjack.bust' : 'blackjack.stands', { total });
  },
  mark(dealer) {
    const { total } = countHand(dealer);

    return { text: String(total), colour: total > 21 ? '#117a4c' : 'var(--table-black)' };
  },
};

function Table(): ReactElement {
  const currency = useSession().seat.Currency;
  const { isBusy } = useRound();
  const table = useTable<Dealer, Dealer, BlackjackView>({ dealsAtClose: true });
  const betting = useTableBets(table);
  const { board, round } = table;
  const own = round?.View;

  const nowMs = useServerTime(board?.Phase === 'result' ? CARD_MS / 4 : null);
  const turned = 2 + Math.max(0, Math.floor((nowMs - (board?.StartedAtMs ?? 0)) / CARD_MS));
  const dealer = board?.Result?.slice(0, turned) ?? board?.Preview;
  const isDrawing = turned < (board?.Result?.length ?? 0);
  const inPlay = own && board?.Phase === 'playing' ? round : null;
  const hasChoice = Object.keys(inPlay?.Choices ?? {}).length > 0;
  const waiting = (isDrawing || inPlay) && t(isDrawing ? 'blackjack.drawing' : 'blackjack.waiting');

  return (
    <LiveLayout
      table={table}
      telling={TELLING}
      className={styles.felt}
      label={t('dealer')}
      prompt={t('prompt')}
      playing={t(hasChoice ? 'blackjack.turn' : 'blackjack.deciding')}
      isPlayTimed
      status={own && hasChoice ? <span>{alone.describe(own)}</span> : waiting}
      controls={
        inPlay ? <Moves round={inPlay} isBusy={isBusy} /> : <ChipControls table={table} betting={betting} />
      }
    >
      <Print />
      {dealer && (
        <Cards
          key={board?.Round}
          view={{ hands: [], active: 0, results: null, ...own, dealer }}
          isDealt={!isDrawing}
        />
      )}
      <BetSpot
        betting={round ? { ...betting, shown: { hand: readAmount(round.Stake, currency) } } : betting}
        spot="hand"
        label={blackjackText('spot')}
        className={styles.spot}
      >
        {blackjackText('printed.spot')}
      </BetSpot>
    </LiveLayout>
  );
}

export const game = liveGame({
  rules: liveBlackjack,
  Table,
  Rules: () => <BlackjackRules timing={t('blackjack.rules', { decks: BLACKJACK_DECKS })} />,
  describe: alone.describe,
  describeResult: TELLING.describe,
});
