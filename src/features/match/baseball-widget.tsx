import type { ReactElement } from 'react';
import { t } from '#client/i18n.ts';
import type { Incident, Match } from '#contract/match.ts';
import { keyName, periodName } from '#widgets/names.ts';
import { ScoreTable } from '#widgets/score-table.tsx';
import { INNINGS, OUTS_PER_HALF, readInnings } from './innings.ts';
import styles from './widgets.module.scss';

const OUT_LAMPS = Array.from({ length: OUTS_PER_HALF }, (_, out) => out);

export function BaseballWidget({
  match,
  incidents,
}: {
  readonly match: Match;
  readonly incidents: readonly Incident[];
}): ReactElement {
  const { runs, atBat, outs } = readInnings(incidents, match.IsFinished);
  const length = Math.max(INNINGS.get(match.SportType.Alias) ?? 0, runs.away.length, runs.home.length);
  const inning = runs[atBat].length;

  return (
    <div className={styles.baseball}>
      <ScoreTable
        columns={Array.from({ length }, (_, index) => ({
          label: String(index + 1),
          name: periodName(`inning-${index + 1}`),
        }))}
        current={match.IsFinished ? null : inning - 1}
        totalLabel={t('baseball.runs')}
        rows={(['away', 'home'] as const).map((side) => ({
          name: keyName(match, side),
          scores: runs[side],
          total: runs[side].reduce((sum, scored) => sum + scored, 0),
        }))}
      />
      {!match.IsFinished && (
        <div className={styles.atBat}>
          <svg width="64" height="56" viewBox="0 0 64 56" aria-hidden="true">
            <path d="M32 55 1 24a40 40 0 0 1 62 0Z" fill="var(--color-rise-wash)" />
            <path d="m32 50-15-15 15-15 15 15Z" fill="none" stroke="var(--color-line-strong)" />
            <circle cx="32" cy="50" r="4" fill="var(--color-accent-text)" />
          </svg>
          <p>
            <strong>{t('baseball.atBat', { team: keyName(match, atBat) })}</strong>
            {t(`baseball.half.${atBat}`, { inning: periodName(`inning-${inning}`) })}
          </p>
          <span>
            <svg width="52" height="16" aria-hidden="true">
              {OUT_LAMPS.map((out) => (
                <circle
                  key={out}
                  cx={8 + out * 18}
                  cy="8"
                  r="6"
                  fill={`var(--color-${out < outs ? 'fall' : 'control-hover'})`}
                />
              ))}
            </svg>
            {t('baseball.outs', { count: outs })}
          </span>
        </div>
      )}
    </div>
  );
}
