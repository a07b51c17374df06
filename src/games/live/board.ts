// The frame cannot open the hub. The page around it relays the table's board, with the server's time.

import { createStore } from '#client/store.ts';
import { TABLE_PHASES, type TableBoard } from '#contract/studio-table.ts';
import { launch } from '#games/frame/launch.ts';

export const relayed = createStore({ board: null as TableBoard | null, isConnected: false });

/** Each round's hash as it was first shown while bets were open, which the verifier trusts over a later account. */
export const seenHashes = new Map<number, string>();

let clockOffsetMs = 0;

export const serverNow = (): number => Date.now() + clockOffsetMs;

const stepOf = ({ Round, Phase }: TableBoard): number =>
  Round * TABLE_PHASES.length + TABLE_PHASES.indexOf(Phase);

function receive({ source, data }: MessageEvent): void {
  if (source !== parent || data?.type !== 'pitchside:board' || data.board !== launch.game) return;

  const { state, serverTimeMs } = data as { state: TableBoard | null; serverTimeMs: number };
  const { board: last } = relayed.get();
  clockOffsetMs = serverTimeMs - Date.now();
  if (state?.Phase === 'betting' && !seenHashes.has(state.Round)) seenHashes.set(state.Round, state.SeedHash);

  // Several nodes may publish one table, and their states can cross.
  const isNews =
    state !== null && (!last || last.FreshUntilMs < serverTimeMs || stepOf(state) >= stepOf(last));
  relayed.set({ board: isNews ? state : last, isConnected: state !== null });
}

export function watchBoard(): () => void {
  addEventListener('message', receive);
  parent.postMessage({ type: 'pitchside:watch', board: launch.game }, '*');

  return () => removeEventListener('message', receive);
}
