import type { ComponentType, ReactNode } from 'react';
import type { StudioRound } from '#contract/studio.ts';
import type { GameRules } from '#core/games/rules.ts';

/** What the frame needs of a game. */
export interface FrameGame<View = unknown> {
  /** The very rules that the server plays by, for limits and for checking a round. */
  readonly rules: GameRules<View>;
  readonly Table: ComponentType;
  /** How to play and what pays. The frame adds the return, limits and rounding. */
  readonly Rules: ComponentType;
  /** In place of the account of a seed that is the player's alone. */
  readonly Fairness?: ComponentType<{ readonly seedField: ReactNode }>;
  /** A round in a few words, to announce it and to list it. */
  describe(view: View): string;
  /** How long the table takes to show this answer. `before` is the same round a move earlier. */
  revealMs(round: StudioRound<View>, before: StudioRound<View> | null): number;
}

export type LoadGame = () => Promise<FrameGame>;
