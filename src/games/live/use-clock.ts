import { useEffect, useReducer } from 'react';
import type { TableBoard } from '#contract/studio-table.ts';
import { serverNow } from './board.ts';

const CALM_STEP_MS = 250;

const useRender = (): (() => void) => useReducer((count: number) => count + 1, 0)[1];

/** The server's time. It renders again at every step, or with `frame` as often as the screen and the player like. */
export function useServerTime(step: number | 'frame' | null): number {
  const render = useRender();

  useEffect(() => {
    if (step === null) return undefined;
    if (step !== 'frame' || matchMedia('(prefers-reduced-motion: reduce)').matches) {
      const timer = setInterval(render, step === 'frame' ? CALM_STEP_MS : step);
      return () => clearInterval(timer);
    }

    let frame = requestAnimationFrame(function paint() {
      render();
      frame = requestAnimationFrame(paint);
    });
    return () => cancelAnimationFrame(frame);
  }, [step, render]);

  return serverNow();
}

/** Renders again when that moment comes. */
export function useHasPassed(timeMs: number | null | undefined): boolean {
  const render = useRender();
  const leftMs = (timeMs ?? Number.POSITIVE_INFINITY) - serverNow();

  useEffect(() => {
    if (leftMs <= 0 || !Number.isFinite(leftMs)) return undefined;

    const timer = setTimeout(render, leftMs + 1);
    return () => clearTimeout(timer);
  });

  return leftMs <= 0;
}

/** How much of a spin, deal, draw or race has been shown, from 0 to 1. A player who joins late sees the rest. */
export function useProgress(board: TableBoard<unknown, unknown> | null, step: number | 'frame'): number {
  const nowMs = useServerTime(board?.Phase === 'playing' ? step : null);
  if (!board || board.Phase === 'betting') return 0;
  if (board.Phase === 'result' || board.EndsAtMs === null) return 1;

  return Math.min(1, Math.max(0, (nowMs - board.StartedAtMs) / (board.EndsAtMs - board.StartedAtMs)));
}
