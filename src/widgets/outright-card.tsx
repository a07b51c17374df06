import { memo, type ReactElement } from 'react';
import { useFeed } from '#client/feed/feed.ts';
import { localName } from '#client/glossary.ts';
import { t } from '#client/i18n.ts';
import { MatchClock } from './match-clock.tsx';
import { MatchLink } from './match-link.tsx';
import styles from './outright-card.module.scss';
import { PriceButton } from './price-button.tsx';

const SHOWN_RUNNERS = 6;

export const OutrightCard = memo(function OutrightCard({
  matchId,
}: {
  readonly matchId: number;
}): ReactElement | null {
  const match = useFeed('match', matchId);
  const [market] = useFeed('markets', matchId, 'preview') ?? [];
  if (!match) return null;

  const count = market?.odds.length ?? 0;

  return (
    <article className={styles.outright} data-match-id={matchId} aria-label={localName(match.Name)}>
      <MatchLink match={match} className={styles.header}>
        <strong>{localName(match.Name)}</strong>
        <MatchClock match={match} />
        <span className={styles.more}>
          {count > SHOWN_RUNNERS ? t('match.showAll', { count }) : t('match.showMore')}
        </span>
      </MatchLink>
      <div className={styles.runners}>
        {market?.odds.slice(0, SHOWN_RUNNERS).map((odd) => (
          <PriceButton key={odd.ID} match={match} market={market} odd={odd} variant="wide" />
        ))}
      </div>
    </article>
  );
});
