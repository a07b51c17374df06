import { memo, type ReactElement } from 'react';
import { useFeed } from '#client/feed/feed.ts';
import { localName } from '#client/glossary.ts';
import { Competitors } from './competitors.tsx';
import { PinButton } from './follow-buttons.tsx';
import styles from './match-card.module.scss';
import { MatchClock } from './match-clock.tsx';
import { MatchLink } from './match-link.tsx';
import { MainPrices, previewMarket } from './preview.tsx';
import { SportIcon } from './sport-icon.tsx';

export const MatchCard = memo(function MatchCard({
  matchId,
}: {
  readonly matchId: number;
}): ReactElement | null {
  const match = useFeed('match', matchId);
  const markets = useFeed('markets', matchId, 'preview');
  if (!match) return null;

  return (
    <article className={styles.card} data-match-id={matchId} aria-label={localName(match.Name)}>
      <header className={styles.header}>
        <SportIcon alias={match.SportType.Alias} />
        <span>{`${localName(match.Category.Name)} · ${localName(match.Tournament.Name)}`}</span>
        <PinButton match={match} />
      </header>
      <MatchLink match={match} className={styles.summary}>
        <MatchClock match={match} />
        <Competitors match={match} market={markets && previewMarket(markets, 'winner')} />
      </MatchLink>
      <MainPrices match={match} markets={markets} />
    </article>
  );
});
