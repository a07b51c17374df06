import { useEffect, useState } from 'react';
import { useRound } from '#games/frame/session.ts';

/** Counts 1, 2, 3 and on while an answer is being shown, as for dealing a card at a time. Otherwise infinite. */
export function useRevealStep(stepMs: number): number {
  const { round, isRevealing } = useRound();
  const [count, setCount] = useState({ round, step: 1 });
  const step = count.round === round ? count.step : 1;

  useEffect(() => {
    if (!isRevealing) return undefined;

    const timer = setTimeout(() => setCount({ round, step: step + 1 }), stepMs);
    return () => clearTimeout(timer);
  }, [round, isRevealing, step, stepMs]);

  return isRevealing ? step : Number.POSITIVE_INFINITY;
}
