// Fights. Any step may bring a stoppage, and otherwise the side that won more rounds wins. The match's score
// is 1:0 to the winner, and a round's is 1:0 to the side that took it or stopped the fight in it.

export interface BoutRules {
  readonly rounds: number;
  readonly stepsPerRound: number;
  readonly stepMs: number;
  readonly breakMs: number;
  /** In each step. */
  readonly stoppageChance: number;
  /** Of the fights that end level in rounds. The judges give the others to either side alike. */
  readonly drawShare: number;
}

export interface Bout {
  readonly rules: BoutRules;
  /** The chance that a round, or a stoppage, is the home side's. */
  readonly homeChance: number;
}
