import { t, translateOr } from '#client/i18n.ts';
import type { Incident, MatchInfo, MatchStatus } from '#contract/match.ts';
import { periodName } from './names.ts';

export interface PeriodColumn {
  readonly label: string;
  readonly name: string;
}

const HALVES: readonly MatchStatus[] = ['first-half', 'second-half'];
const EXTRA_PERIODS: readonly MatchStatus[] = ['overtime', 'extra-innings'];

/** Headings for a match's period scores. The feed names a period only in the status and in incidents. */
export function periodColumns(
  { Status, PeriodScores = [] }: MatchInfo,
  incidents: readonly Incident[],
): PeriodColumn[] {
  const seen = [...new Set([...incidents.map(({ Period }) => Period), Status])];
  const kind = seen.map((period) => /^([a-z]+)-\d+$/.exec(period)?.[1]).find(Boolean);
  const isInHalves = seen.some((period) => HALVES.includes(period) || period === 'half-time');
  const extra = seen.find((period) => EXTRA_PERIODS.includes(period));

  return PeriodScores.map((_, index) => {
    const number = String(index + 1);
    const period = kind ? `${kind}-${number}` : isInHalves && HALVES[index];
    const isExtra = index === PeriodScores.length - 1 && !seen.some((other) => other === period);

    if (extra && isExtra)
      return {
        label: translateOr(`periodLetter.${extra}`, number),
        name: translateOr(`matchStatus.${extra}`, extra),
      };
    if (!period) return { label: number, name: t('matchPage.period', { number }) };

    return {
      label: translateOr(`periodLetter.${kind ?? 'half'}`, number, { number }),
      name: periodName(period),
    };
  });
}
