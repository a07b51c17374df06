export interface SportType {
  readonly ID: number;
  readonly Alias: string;
  readonly OriginalName: string;
  readonly Rank: number;
  /** The sport's own id, except that all esports share one. */
  readonly SportSystemID: number;
}

export const ESPORTS_SYSTEM_ID = 66;

export function isEsport(sport: SportType): boolean {
  return sport.SportSystemID === ESPORTS_SYSTEM_ID;
}
