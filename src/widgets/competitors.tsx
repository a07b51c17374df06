import type { ReactElement } from 'react';
import { localName } from '#client/glossary.ts';
import { t } from '#client/i18n.ts';
import type { MarketDefinition } from '#contract/market.ts';
import type { Match } from '#contract/match.ts';
import { Crest } from '#ui/crest.tsx';
import styles from './competitors.module.scss';
import { marketName } from './names.ts';

export interface CompetitorsProps {
  readonly match: Match;
  /** The market whose prices stand beside the names. */
  readonly market?: MarketDefinition | undefined;
}

/** A line for each side with its score. An event without sides has its name, and what its prices answer. */
export function Competitors({ match, market }: CompetitorsProps): ReactElement {
  const { HomeTeamName, AwayTeamName, Info } = match;
  if (HomeTeamName === null || AwayTeamName === null) {
    return (
      <span className={styles.teams}>
        <span className={market ? styles.name : styles.title}>{localName(match.Name)}</span>
        {market && <small className={styles.question}>{marketName(match, market)}</small>}
      </span>
    );
  }

  return (
    <span className={styles.teams}>
      <Team name={HomeTeamName} logo={match.HomeTeamLogo} score={Info.HomeScore} />
      <Team name={AwayTeamName} logo={match.AwayTeamLogo} score={Info.AwayScore} />
    </span>
  );
}

/** Its start always shows, since it may be all that tells City from United. */
const SHORT_LAST_WORD = /\S{5}( \S{1,6})$/;

interface TeamProps {
  readonly name: string;
  readonly logo: string | undefined;
  readonly score: number | undefined;
}

function Team({ name, logo, score }: TeamProps): ReactElement {
  const shown = localName(name);
  const ending = SHORT_LAST_WORD.exec(shown)?.[1] ?? '';

  return (
    <span className={styles.team}>
      <Crest name={name} logo={logo} />
      <span className={styles.side}>
        <span>{shown.slice(0, shown.length - ending.length)}</span>
        {ending && <span>{ending}</span>}
      </span>
      <span className={styles.score}>{score}</span>
    </span>
  );
}

export function CompetitorsInLine({ match, market }: CompetitorsProps): ReactElement {
  const { HomeTeamName, AwayTeamName, Info } = match;
  const hasSides = HomeTeamName !== null && AwayTeamName !== null;

  return (
    <span className={styles.team}>
      {hasSides ? (
        <span className={styles.pair} data-names>
          <span>{localName(HomeTeamName)}</span> {t('match.versus')} <span>{localName(AwayTeamName)}</span>
        </span>
      ) : (
        <span className={styles.name} data-names>
          {market ? `${marketName(match, market)} · ${localName(match.Name)}` : localName(match.Name)}
        </span>
      )}
      {Info.HomeScore !== undefined && (
        <span className={styles.score}>{`${Info.HomeScore}–${Info.AwayScore}`}</span>
      )}
    </span>
  );
}
