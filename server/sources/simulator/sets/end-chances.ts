import type { EndChance } from './rules.ts';

/** The chance that a late kill ends a map which one side leads clearly. */
const FINISHING_CHANCE = 0.2;

/** `cap` points win whatever the lead. */
export function byTwoClear(target: number, cap: number, decidingTarget = target): EndChance {
  return (home, away, isDecidingSet) => {
    const most = Math.max(home, away);
    const isClear = most >= (isDecidingSet ? decidingTarget : target) && Math.abs(home - away) >= 2;

    return Number(isClear || most >= cap);
  };
}

/** Each time that both sides are one short, the target moves on by `block`, as far as `cap`. */
export function withOvertimeBlocks(target: number, block: number, cap: number): EndChance {
  return (home, away) => {
    const blocks = Math.max(0, Math.floor((Math.min(home, away) - target + 1) / block) + 1);

    return Number(Math.max(home, away) >= Math.min(cap, target + blocks * block));
  };
}

/** The frame is conceded once the lead exceeds what is left of the table's points. */
export function whenOutOfReach(pointsOnTable: number): EndChance {
  return (home, away) => Number(Math.abs(home - away) > Math.max(0, pointsOnTable - home - away));
}

/** The leader's base attack grows likelier with the kills so far and with its lead, up to `clearLead`. */
export function whenBaseFalls(earliest: number, latest: number, clearLead: number): EndChance {
  return (home, away) => {
    const lead = Math.abs(home - away);
    if (home + away >= latest) return Number(lead > 0);

    const lateness = Math.max(0, (home + away - earliest) / (latest - earliest));
    return FINISHING_CHANCE * Math.sqrt(lateness) * Math.min(1, lead / clearLead) ** 2;
  };
}
