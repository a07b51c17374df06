import { createSavedStore } from './saved-store.ts';

export interface Visit {
  readonly userId: number;
  readonly startedMs: number;
  /** When the last reality check was answered. */
  readonly checkedMs: number;
  readonly seenMs: number;
}

/** Saved, so that neither a reload nor another tab restarts a reality check's clock. */
export const visitStore = createSavedStore<Visit | null>('pitchside.visit.v1', (stored) =>
  stored && [stored.startedMs, stored.checkedMs, stored.seenMs].every(Number.isFinite) ? stored : null,
);
