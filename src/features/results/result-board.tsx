import type { ReactElement } from 'react';
import { useShowDate } from '#client/dates.ts';
import { t } from '#client/i18n.ts';
import type { MatchResult } from '#contract/routes/results.ts';
import { Scoreboard } from '#widgets/scoreboard.tsx';
import { periodsOf } from './scores.ts';
import { Winners } from './winners.tsx';

interface ResultBoardProps {
  readonly result: MatchResult;
  readonly marketCount: number;
}

export function ResultBoard({ result, marketCount }: ResultBoardProps): ReactElement {
  const { Match: match, Winners: winners } = result;
  const showDate = useShowDate();
  const start = { day: showDate(match.DateOfMatch, 'day'), time: showDate(match.DateOfMatch, 'time') };

  return (
    <Scoreboard
      match={match}
      incidents={[]}
      hasPeriods={periodsOf(match).length > 0}
      verdict={winners.length > 0 && <Winners result={result} />}
    >
      <span>
        <time dateTime={match.DateOfMatch}>{t('match.startsAt', start)}</time>
        {` · ${t('results.settledCount', { count: marketCount })}`}
      </span>
    </Scoreboard>
  );
}
