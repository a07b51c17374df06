import { type ReactElement, useState } from 'react';
import { localName } from '#client/glossary.ts';
import { t } from '#client/i18n.ts';
import type { Match } from '#contract/match.ts';
import type { DeskMarket } from '#contract/routes/desk-markets.ts';
import { foldText, wordsOf } from '#feed/search-text.ts';
import { Button } from '#ui/button.tsx';
import { Loaded } from '#widgets/loaded.tsx';
import { SearchBox } from '#widgets/search-box.tsx';
import styles from './desk.module.scss';
import { BackLink } from './links.tsx';
import { MarketCard, titleOf } from './market-card.tsx';
import { MatchState, whereOf } from './match-state.tsx';
import { useDeskQuery } from './requests.ts';
import { SuspendButton } from './suspend-button.tsx';

const FIRST_MARKETS = 12;

export function MatchView({ id }: { readonly id: number }): ReactElement {
  const position = useDeskQuery('GET /api/desk/match', { MatchID: id });

  return (
    <>
      <BackLink to="matches" />
      <Loaded query={position}>
        {(shown) => (
          <>
            <header className={styles.subject}>
              <div>
                <h2>{localName(shown.Match.Name)}</h2>
                <p className={styles.note}>{whereOf(shown.Match)}</p>
              </div>
              <MatchState {...shown} />
              {!shown.Match.IsFinished && (
                <SuspendButton target={{ MatchID: id }} isSuspended={shown.IsSuspended} />
              )}
            </header>
            <Markets match={shown.Match} markets={shown.Markets} />
          </>
        )}
      </Loaded>
    </>
  );
}

function needsAttention({ Tickets, IsSuspended, IsSettledByStaff }: DeskMarket): boolean {
  return Tickets > 0 || IsSuspended || IsSettledByStaff;
}

function rankOf(market: DeskMarket): number {
  if (needsAttention(market)) return 0;

  return market.Status === 'open' || market.Status === 'suspended' ? 1 : 2;
}

function Markets({
  match,
  markets,
}: {
  readonly match: Match;
  readonly markets: readonly DeskMarket[];
}): ReactElement {
  const [text, setText] = useState('');
  const [isWhole, setWhole] = useState(false);
  // Fixed when the view opens, or a new bet would move a market from under the pointer.
  const [ranks] = useState(() => new Map(markets.map((market) => [market.Market.ID, rankOf(market)])));
  const rankAtFirst = ({ Market }: DeskMarket): number => ranks.get(Market.ID) ?? Number.MAX_SAFE_INTEGER;

  const words = wordsOf(text);
  const found = markets
    .filter((market) => words.every((word) => foldText(titleOf(match, market)).includes(word)))
    .sort((one, other) => rankAtFirst(one) - rankAtFirst(other));
  const shown = found.filter((market, place) => isWhole || place < FIRST_MARKETS || needsAttention(market));

  return (
    <>
      <div className={styles.tools}>
        <p className={styles.note}>{t('desk.market.liability')}</p>
        <SearchBox label={t('desk.market.search')} text={text} onChange={setText} />
      </div>
      {shown.length === 0 && <p className={styles.note}>{t('desk.market.empty')}</p>}
      <div className={styles.markets}>
        {shown.map((market) => (
          <MarketCard key={market.Market.ID} match={match} market={market} />
        ))}
      </div>
      {shown.length < found.length && (
        <Button onClick={() => setWhole(true)}>{t('desk.market.showAll', { count: found.length })}</Button>
      )}
    </>
  );
}
