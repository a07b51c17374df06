import { type CommandReply, sendCommand } from '#client/commands.ts';
import { call, type Failure } from '#client/http.ts';
import { panelTabStore } from '#client/overlays.ts';
import { queryClient } from '#client/query-client.ts';
import { changeSlip, type PageSlip, slipStore } from '#client/slip-store.ts';
import { createStore } from '#client/store.ts';
import type { PlaceBet } from '#contract/routes/betslip.ts';
import type { Ticket } from '#contract/routes/tickets.ts';
import { succeed } from '#core/outcome.ts';

export interface Receipt {
  readonly requestId: string;
  readonly userId: number;
  readonly tickets: readonly Ticket[];
  /** As it was when the bet was placed, for reuse. */
  readonly slip: PageSlip;
}

export const receiptStore = createStore<Receipt | null>(null);

/** Why the last attempt placed nothing. */
export const placementFailureStore = createStore<Failure | null>(null);

export async function placeBet(request: Omit<PlaceBet, 'RequestId'>): Promise<void> {
  placementFailureStore.set(null);
  panelTabStore.set('betslip');

  const reply = await sendCommand('bet', async (RequestId) => {
    const placed = await call('POST /api/betslip/placeBet', { ...request, RequestId });
    return placed.ok ? succeed(placed.value.Tickets) : placed;
  });
  if (reply) concludePlacement(reply);
}

export function concludePlacement({ command, answer }: CommandReply): void {
  if (!answer.ok) {
    placementFailureStore.set(answer.reason);
    if (answer.reason.Name === 'TermsAndConditionsValidationException')
      void queryClient.invalidateQueries({ queryKey: ['config'] });
    return;
  }

  const slip = slipStore.get();
  const placed = answer.value.flatMap((ticket) => ticket.Selections.map((leg) => leg.Odd.ID));
  changeSlip(...placed.map((oddId) => ({ type: 'remove', oddId }) as const), {
    type: 'free-bet',
    freeBet: null,
  });
  receiptStore.set({ requestId: command.requestId, userId: command.userId, tickets: answer.value, slip });
}

// Picking something new puts the receipt and the last refusal away.
let knownIds = new Set(slipStore.get().selections.map(({ oddId }) => oddId));
slipStore.subscribe(() => {
  const ids = slipStore.get().selections.map(({ oddId }) => oddId);
  if (ids.some((oddId) => !knownIds.has(oddId))) receiptStore.set(null);
  if (ids.length !== knownIds.size) placementFailureStore.set(null);
  knownIds = new Set(ids);
});
