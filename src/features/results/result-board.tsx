import type { ReactElement } from 'react';
import { useShowDate } from '#client/dates.ts';
import { t } from '#client/i18n.ts';
import type { Match } from '#contract/match.ts';
import type { MatchResult } from '#contract/routes/results.ts';
import { Crest } from '#ui/crest.tsx';
import { MatchClock } from '#widgets/match-clock.tsx';
import { sportName } from '#widgets/names.ts';
import styles from './match-result.module.scss';
import { periodsOf, type Side, sidesOf } from './scores.ts';
import { Winners } from './winners.tsx';

interface ResultBoardProps {
  readonly result: MatchResult;
  readonly marketCount: number;
}

export function ResultBoard({ result, marketCount }: ResultBoardProps): ReactElement {
  const { Match: match } = result;
  const showDate = useShowDate();
  const [home, away] = sidesOf(match);
  const start = { day: showDate(match.DateOfMatch, 'fullDay'), time: showDate(match.DateOfMatch, 'time') };

  return (
    <section className={styles.board} data-match-id={match.ID}>
      <p>{[sportName(match.SportType), match.Category.Name, match.Tournament.Name].join(' · ')}</p>
      <h1 className={home ? styles.unseen : styles.title}>{match.Name}</h1>

      <div className={styles.sides}>
        {home && <Team side={home} />}
        <div>
          {home && away && (
            <div className={styles.score}>
              {home.score === undefined ? t('match.versus') : `${home.score} – ${away.score}`}
            </div>
          )}
          <MatchClock match={match} />
        </div>
        {away && <Team side={away} />}
      </div>

      <Winners result={result} />
      <PeriodTable match={match} />
      <p>
        <time dateTime={match.DateOfMatch}>{t('results.dateAndTime', start)}</time>
        {` · ${t('results.settledCount', { count: marketCount })}`}
      </p>
    </section>
  );
}

function Team({ side }: { readonly side: Side }): ReactElement {
  return (
    <div className={styles.team}>
      <Crest name={side.name} size={44} />
      {side.name}
    </div>
  );
}

function PeriodTable({ match }: { readonly match: Match }): ReactElement | null {
  const periods = periodsOf(match);
  if (periods.length === 0) return null;

  return (
    <div className={styles.periods}>
      <table aria-label={t('results.byPeriod')}>
        <thead>
          <tr>
            <td />
            {periods.map(({ number }) => (
              <th key={number} scope="col">
                {number}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {sidesOf(match).map(({ key, name }) => (
            <tr key={key}>
              <th scope="row">{name}</th>
              {periods.map((period) => (
                <td key={period.number}>{period[key]}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
