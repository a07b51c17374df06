import type { Incident } from '#contract/match.ts';

export type BySide = Record<Incident['Side'], number>;

export interface Spell {
  /** How hard each side pressed. */
  readonly pressure: BySide;
  readonly scored: BySide;
}

export const SPELL_COUNT = 30;
const LEAST_MINUTES = 45;
const PRESSURE: Partial<Record<Incident['Kind'], number>> = { score: 3, shot: 2, corner: 1 };
const COUNTED_KINDS = ['shot', 'corner', 'card'] as const;
const MAX_COMPARISONS = 4;

/** The match so far in equal spells: of minutes where it has a clock, and otherwise of incidents. */
export function spellsOf(incidents: readonly Incident[]): { spells: Spell[]; minutes: number | null } {
  const isTimed = incidents.every(({ Minute }) => Number.isFinite(Minute));
  const stepOf = ({ Minute = 1 }: Incident, index: number): number =>
    isTimed ? Math.max(0, Minute - 1) : index;
  const steps = Math.max(
    isTimed ? LEAST_MINUTES : 1,
    ...incidents.map((incident, index) => stepOf(incident, index) + 1),
  );
  const stepsEach = Math.ceil(steps / SPELL_COUNT);

  const spells = Array.from({ length: SPELL_COUNT }, () => ({
    pressure: { home: 0, away: 0 },
    scored: { home: 0, away: 0 },
  }));
  incidents.forEach((incident, index) => {
    const { Kind, Side, Points = 1 } = incident;
    const spell = spells[Math.floor(stepOf(incident, index) / stepsEach)];
    if (!spell) return;

    spell.pressure[Side] += (PRESSURE[Kind] ?? 0) * Points;
    if (Kind === 'score') spell.scored[Side] += Points;
  });

  return { spells, minutes: isTimed ? stepsEach * SPELL_COUNT : null };
}

type Measure = 'score' | (typeof COUNTED_KINDS)[number] | 'lead' | 'run';

/** What the source reports comes first, and figures worked out from the scoring fill up the rest. */
export function compareSides(incidents: readonly Incident[]): [Measure, BySide][] {
  const [score, lead, run] = [none(), none(), none()];
  const unanswered = none();

  for (const { Side, Points = 1 } of incidents.filter(({ Kind }) => Kind === 'score')) {
    const other = Side === 'home' ? 'away' : 'home';
    score[Side] += Points;
    unanswered[Side] += Points;
    unanswered[other] = 0;
    lead[Side] = Math.max(lead[Side], score[Side] - score[other]);
    run[Side] = Math.max(run[Side], unanswered[Side]);
  }

  const counted = COUNTED_KINDS.flatMap((kind): [Measure, BySide][] => {
    const counts = none();
    for (const { Kind, Side } of incidents) if (Kind === kind) counts[Side] += 1;

    return counts.home + counts.away > 0 ? [[kind, counts]] : [];
  });
  const all: [Measure, BySide][] = [['score', score], ...counted, ['lead', lead], ['run', run]];

  return all.slice(0, MAX_COMPARISONS);
}

function none(): BySide {
  return { home: 0, away: 0 };
}
