import type { ReactElement } from 'react';
import type { Match } from '#contract/match.ts';
import { Crest } from '#ui/crest.tsx';
import styles from './competitors.module.scss';

/** A line for each side with its score, or the name of an event that has no sides. */
export function Competitors({ match }: { readonly match: Match }): ReactElement {
  const { HomeTeamName, AwayTeamName, Info } = match;
  if (HomeTeamName === null || AwayTeamName === null)
    return <span className={styles.title}>{match.Name}</span>;

  return (
    <span className={styles.teams}>
      <Team name={HomeTeamName} score={Info.HomeScore} />
      <Team name={AwayTeamName} score={Info.AwayScore} />
    </span>
  );
}

function Team({ name, score }: { readonly name: string; readonly score: number | undefined }): ReactElement {
  return (
    <span className={styles.team}>
      <Crest name={name} />
      <span className={styles.name}>{name}</span>
      <span className={styles.score}>{score}</span>
    </span>
  );
}

export function CompetitorsInLine({ match }: { readonly match: Match }): ReactElement {
  const { HomeScore, AwayScore } = match.Info;

  return (
    <span className={styles.team}>
      <span className={styles.name}>{match.Name}</span>
      {HomeScore !== undefined && <span className={styles.score}>{`${HomeScore}–${AwayScore}`}</span>}
    </span>
  );
}
