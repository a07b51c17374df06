import type { TeaserObstacle } from './teaser.ts';

/** Which stake is meant, where a bet has several. */
export interface StakePlace {
  /** In a system. */
  readonly size?: number | undefined;
  /** Among multiple singles. */
  readonly oddId?: number | undefined;
}

type Refused<Name extends string, Cause extends string, Details = unknown> = {
  readonly name: `${Name}Exception`;
  readonly cause: Cause;
} & Readonly<Details>;

type OfLegs = { oddIds: readonly number[] };

/** `name` is what the API reports; `cause` tells apart the faults that share a name. */
export type BetRefusal =
  | Refused<'MinimumSelectionsRequired', 'too-few-legs', { limit: number }>
  | Refused<'MaximumAllowedSelectionsExceeded', 'too-many-legs', { limit: number }>
  | Refused<'LineAlreadyAdded', 'repeated-leg', OfLegs>
  | Refused<'IncompatibleSelections', 'clash', OfLegs & { pairs: readonly (readonly [number, number])[] }>
  | Refused<'InvalidOutrightsCombination', 'outright', OfLegs>
  | Refused<
      'InvalidMarketsCombination',
      'not-teasable',
      OfLegs & { obstacle: TeaserObstacle | 'mixed-sports' }
    >
  | Refused<'InvalidBetCombination', 'teaser-points', { offered: readonly string[] }>
  | Refused<'InvalidBetCombination', 'too-few-non-bankers', { limit: number }>
  | Refused<'InvalidBetCombination', 'impossible-size', { size: number; limit: number }>
  | Refused<'InvalidBetCombination', 'too-many-lines', { lineCount: number; limit: number }>
  | Refused<
      'IncompatibleBetTypes',
      'banker-outside-system' | 'free-bet-type' | 'insurance-type' | 'insured-free-bet'
    >
  | Refused<'InvalidStake', 'currency'>
  | Refused<'InvalidStake', 'no-stake', StakePlace>
  | Refused<'MinimumAllowedStake', 'stake-too-low', StakePlace & { limitMinor: bigint }>
  | Refused<'InvalidStake', 'stake-too-high', StakePlace & { limitMinor: bigint }>
  | Refused<'InvalidStake', 'cover', { limitMinor: bigint }>;
