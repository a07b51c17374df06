import { createStore } from './store.ts';

export type CommandPhase = 'idle' | 'sending' | 'checking';

/** The bets, cashouts and payments that this tab is seeing through, by request id. */
export const ownPhases = createStore<Readonly<Record<string, CommandPhase>>>({});

export function isAnythingInFlight(): boolean {
  return Object.keys(ownPhases.get()).length > 0;
}

/** Resolves once each has its answer, at once if there is none. Await it before a reload. */
export async function whenNothingInFlight(): Promise<void> {
  while (isAnythingInFlight())
    await new Promise<void>((resolve) => {
      const stop = ownPhases.subscribe(() => {
        stop();
        // A task later, the sender has acted on its answer: a placed slip is cleared before the page goes.
        setTimeout(resolve);
      });
    });
}
