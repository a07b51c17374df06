import type { ReactElement, ReactNode } from 'react';
import { localName } from '#client/glossary.ts';
import { t } from '#client/i18n.ts';
import type { Incident, Match } from '#contract/match.ts';
import { Crest } from '#ui/crest.tsx';
import { MatchClock } from './match-clock.tsx';
import { keyName } from './names.ts';
import { SourceNote } from './page.tsx';
import { periodColumns } from './period-columns.ts';
import { ScoreTable } from './score-table.tsx';
import styles from './scoreboard.module.scss';

interface ScoreboardProps {
  readonly match: Match;
  readonly incidents: readonly Incident[];
  readonly hasPeriods: boolean;
  /** Under the score. */
  readonly verdict?: ReactNode;
  /** The note at its foot. */
  readonly children: ReactNode;
}

const SCORE_FIELDS = [
  ['home', 'HomeScore'],
  ['away', 'AwayScore'],
] as const;

export function Scoreboard({
  match,
  incidents,
  hasPeriods,
  verdict,
  children,
}: ScoreboardProps): ReactElement {
  const { HomeTeamName: home, AwayTeamName: away, Info } = match;
  const { PeriodScores: periods = [], Status } = Info;
  const hasTeams = home !== null && away !== null;
  const isPlaying = !match.IsFinished && Status !== 'break' && Status !== 'half-time';

  return (
    <section className={styles.board} data-match-id={match.ID}>
      <h1 className={hasTeams ? styles.unseen : styles.title}>{localName(match.Name)}</h1>

      <div className={styles.sides}>
        {hasTeams && <Side name={home} logo={match.HomeTeamLogo} />}
        <div className={styles.centre}>
          {hasTeams && (
            <span className={styles.score}>
              {Info.HomeScore === undefined ? t('match.versus') : `${Info.HomeScore} – ${Info.AwayScore}`}
            </span>
          )}
          <MatchClock match={match} />
        </div>
        {hasTeams && <Side name={away} logo={match.AwayTeamLogo} />}
      </div>

      {verdict && <div className={styles.sides}>{verdict}</div>}
      {hasPeriods && (
        <ScoreTable
          columns={periodColumns(Info, incidents)}
          current={isPlaying ? periods.length - 1 : null}
          totalLabel={t('matchPage.score')}
          rows={SCORE_FIELDS.map(([side, field]) => ({
            name: keyName(match, side),
            scores: periods.map((period) => period[field]),
            total: Info[field],
          }))}
        />
      )}

      <p className={styles.note}>
        {children}
        <SourceNote />
      </p>
    </section>
  );
}

function Side({ name, logo }: { readonly name: string; readonly logo: string | undefined }): ReactElement {
  return (
    <div className={styles.side}>
      <Crest name={name} logo={logo} size={44} />
      <span>{localName(name)}</span>
    </div>
  );
}
