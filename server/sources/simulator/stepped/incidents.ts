import type { Incident } from '#contract/match.ts';
import type { Position } from './position.ts';

const SIDES = [
  ['home', 0],
  ['away', 1],
] as const;

/** What a spectator saw in the one step between two positions. */
export function incidentsBetween(before: Position, after: Position): Incident[] {
  const period = before.periodsOver;
  const incidents: Incident[] = [];

  for (const [Side, index] of SIDES) {
    const Points = (after.periods[period]?.[index] ?? 0) - (before.periods[period]?.[index] ?? 0);
    const isOut = (after.outs?.[index] ?? 0) > (before.outs?.[index] ?? 0);

    if (Points > 0) {
      incidents.push({
        Kind: 'score',
        Side,
        Period: before.status,
        ...(Points > 1 && { Points }),
        ...(after.minute !== undefined && { Minute: after.minute }),
      });
    }
    if (isOut) incidents.push({ Kind: 'out', Side, Period: before.status });
  }
  return incidents;
}
