import type { ReactElement, ReactNode } from 'react';
import { Link } from 'wouter';
import { useFeed } from '#client/feed/feed.ts';
import { localName } from '#client/glossary.ts';
import { t } from '#client/i18n.ts';
import type { Score } from '#contract/match.ts';
import { matchPath } from '#contract/paths.ts';
import type { SelectionTerms } from '#contract/tickets.ts';
import { teasedLine } from '#core/teaser.ts';
import { selectionOf } from '#feed/selection-terms.ts';
import styles from './leg.module.scss';
import { MatchClock } from './match-clock.tsx';
import { marketName, outcomeName, selectionName } from './names.ts';

interface LegProps {
  readonly terms: SelectionTerms;
  /** With them, the line is shown as moved. */
  readonly teaserPoints?: string | null | undefined;
  readonly finalScore?: Score | null;
  /** The price, and whatever stands beside it. */
  readonly children: ReactNode;
}

/** One selection, on the slip or on a ticket, with its match's live score. */
export function Leg({ terms, teaserPoints, finalScore, children }: LegProps): ReactElement {
  const { Match, Market, Odd } = terms;
  const onFeed = useFeed('match', Match.ID);
  const match = onFeed?.Name === Match.Name ? onFeed : null;

  const { line } = selectionOf(terms);
  const movedLine = line && teaserPoints ? teasedLine(line.market, line.value, teaserPoints) : null;
  const score = finalScore ?? match?.Info;
  const market = marketName(Match, Market);

  return (
    <div className={styles.leg}>
      <div className={styles.head}>
        <p>
          <strong>
            {movedLine === null ? selectionName(terms) : outcomeName(Match, Market, Odd, movedLine)}
          </strong>{' '}
          <span className={styles.market}>
            {movedLine === null ? market : t('slip.movedFrom', { market, selection: selectionName(terms) })}
          </span>
        </p>
        {children}
      </div>
      <div className={styles.match}>
        {match ? (
          <Link href={matchPath(match)} className={styles.detail}>
            {localName(Match.Name)}
          </Link>
        ) : (
          <span className={styles.detail}>{localName(Match.Name)}</span>
        )}
        {match && <MatchClock match={match} />}
        {score?.HomeScore !== undefined && (
          <span className={styles.score}>{`${score.HomeScore}–${score.AwayScore}`}</span>
        )}
      </div>
    </div>
  );
}
