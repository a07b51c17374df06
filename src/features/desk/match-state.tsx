import type { ReactElement } from 'react';
import { localName } from '#client/glossary.ts';
import { t } from '#client/i18n.ts';
import type { Match } from '#contract/match.ts';
import type { DeskMatch } from '#contract/routes/desk-markets.ts';
import { Badge } from '#ui/states.tsx';
import { MatchClock } from '#widgets/match-clock.tsx';
import { sportName } from '#widgets/names.ts';
import styles from './desk.module.scss';

export function whereOf({ ID, SportType, Tournament }: Match): string {
  return `${sportName(SportType)} · ${localName(Tournament.Name)} · #${ID}`;
}

export function MatchState({ Match: match, IsSuspended, HasOverrides }: DeskMatch): ReactElement {
  const { HomeScore, AwayScore } = match.Info;

  return (
    <span className={styles.inline}>
      <MatchClock match={match} />
      {HomeScore !== undefined && <b>{`${HomeScore}–${AwayScore}`}</b>}
      {HasOverrides && (
        <Badge tone="warning">
          {t(IsSuspended ? 'desk.market.suspendedByStaff' : 'desk.match.overridden')}
        </Badge>
      )}
    </span>
  );
}
