import type { OutcomeKey, Side } from '#contract/market.ts';
import type { Teams } from './teams.ts';

const SIDES: readonly Side[] = ['home', 'draw', 'away'];

const PLAIN_NAMES = new Map<string, OutcomeKey>([
  ['the draw', 'draw'],
  ['home or draw', 'home-or-draw'],
  ['home or away', 'home-or-away'],
  ['draw or away', 'draw-or-away'],
  ['yes', 'yes'],
  ['no', 'no'],
  ['odd', 'odd'],
  ['even', 'even'],
  ['any unquoted', 'other'],
]);

/** How a bookmaker lists them. Betfair puts the draw last and under before over. */
export const OUTCOME_ORDER: readonly OutcomeKey[] = [
  ...SIDES,
  'home-or-draw',
  'home-or-away',
  'draw-or-away',
  'over',
  'under',
];

/** Reads keys from runners' names alone: a runner's place in the list says nothing certain. */
export function outcomeKeyReader(teams: Teams): (runnerName: string) => OutcomeKey | undefined {
  const keys = new Map(PLAIN_NAMES);
  const sideNames = { home: teams?.home, draw: 'draw', away: teams?.away };
  const sides = SIDES.flatMap((side) => {
    const name = sideNames[side];
    return name ? [{ side, name: name.toLowerCase() }] : [];
  });

  for (const first of sides) {
    keys.set(first.name, first.side);
    for (const second of sides) keys.set(`${first.name}/${second.name}`, `${first.side}/${second.side}`);
  }

  return (runnerName) => {
    const name = runnerName.trim().toLowerCase();
    if (/^over \d/.test(name)) return 'over';

    return /^under \d/.test(name) ? 'under' : keys.get(name);
  };
}
