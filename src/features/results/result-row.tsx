import { ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { useShowDate } from '#client/dates.ts';
import { localName } from '#client/glossary.ts';
import { t, translateOr } from '#client/i18n.ts';
import { resultPath } from '#contract/paths.ts';
import type { MatchResult } from '#contract/routes/results.ts';
import { classes } from '#ui/classes.ts';
import { Crest } from '#ui/crest.tsx';
import { Badge } from '#ui/states.tsx';
import { useMinWidth } from '#ui/use-min-width.ts';
import styles from './result-row.module.scss';
import { periodsOf, sidesOf } from './scores.ts';
import { Winners } from './winners.tsx';

/** More periods than this would crowd out the names, and go on a line of their own. */
const MAX_PERIOD_COLUMNS = { narrow: 5, wide: 12 };

export function ResultRow({ result }: { readonly result: MatchResult }): ReactElement {
  const { Match: match } = result;
  const { Status } = match.Info;
  const showDate = useShowDate();
  const sides = sidesOf(match);
  const periods = periodsOf(match);
  const isTold = Status === 'finished' && (sides[0]?.score !== undefined || result.Winners.length > 0);
  const hasColumns = periods.length <= MAX_PERIOD_COLUMNS[useMinWidth('tablet') ? 'wide' : 'narrow'];
  // The word joiner keeps a line from breaking inside a score.
  const scores = periods.map(({ HomeScore, AwayScore }) => `${HomeScore}–\u2060${AwayScore}`).join(', ');

  return (
    <Link href={resultPath(match)} className={styles.row} data-match-id={match.ID}>
      <time dateTime={match.DateOfMatch}>{showDate(match.DateOfMatch, 'time')}</time>

      <span className={styles.lines}>
        {sides.length === 0 && localName(match.Name)}
        {sides.map(({ key, name, score, hasLost }) => (
          <span key={key} className={classes(styles.side, hasLost && styles.loser)}>
            <Crest name={name} logo={key === 'HomeScore' ? match.HomeTeamLogo : match.AwayTeamLogo} />
            <span className={styles.name}>{localName(name)}</span>
            {hasColumns &&
              periods.map((period) => (
                <small key={period.number} aria-hidden>
                  {period[key]}
                </small>
              ))}
            {score !== undefined && <b>{score}</b>}
          </span>
        ))}
        {scores !== '' && (
          <span className={hasColumns ? styles.unseen : styles.periods}>
            {t('results.byPeriod', { scores })}
          </span>
        )}
        <Winners result={result} />
        {!isTold && (
          <Badge tone={Status === 'finished' ? 'neutral' : 'warning'}>
            {translateOr(`matchStatus.${Status}`, Status)}
          </Badge>
        )}
      </span>
      <ChevronRight size={16} aria-hidden />
    </Link>
  );
}
