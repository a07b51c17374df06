import type { ReactElement } from 'react';
import { t } from '#client/i18n.ts';
import type { Match } from '#contract/match.ts';
import { Crest } from '#ui/crest.tsx';
import { MatchClock } from '#widgets/match-clock.tsx';
import styles from './scoreboard.module.scss';

export function Scoreboard({
  match,
  marketCount,
}: {
  readonly match: Match;
  readonly marketCount: number;
}): ReactElement {
  const { HomeTeamName: home, AwayTeamName: away, Info } = match;
  const hasTeams = home !== null && away !== null;
  const periods = Info.PeriodScores?.map(({ HomeScore, AwayScore }) => `${HomeScore}–${AwayScore}`) ?? [];
  const byPeriod = periods.length > 1 && t('match.byPeriod', { scores: periods.join(', ') });

  return (
    <section className={styles.board} data-match-id={match.ID}>
      <p className={styles.note}>{`${match.Category.Name} · ${match.Tournament.Name}`}</p>
      <h1 className={hasTeams ? styles.unseen : styles.title}>{match.Name}</h1>

      <div className={styles.sides}>
        {hasTeams && <Side name={home} />}
        <div className={styles.centre}>
          {hasTeams && (
            <span className={styles.score}>
              {Info.HomeScore === undefined ? t('match.versus') : `${Info.HomeScore} – ${Info.AwayScore}`}
            </span>
          )}
          <MatchClock match={match} />
        </div>
        {hasTeams && <Side name={away} />}
      </div>

      <p className={styles.note}>
        {[byPeriod, t('match.marketCount', { count: marketCount })].filter(Boolean).join(' · ')}
      </p>
    </section>
  );
}

function Side({ name }: { readonly name: string }): ReactElement {
  return (
    <div className={styles.side}>
      <Crest name={name} size={44} />
      {name}
    </div>
  );
}
