import type { TicketNotice } from '#contract/tickets.ts';
import { createStore } from './store.ts';

const MAX_NOTICES = 3;

export interface ShownNotice extends TicketNotice {
  readonly key: number;
}

export const noticesStore = createStore<readonly ShownNotice[]>([]);

let lastKey = 0;

/** Later news of a ticket replaces the earlier. */
export function showNotices(notices: readonly TicketNotice[]): void {
  for (const notice of notices) {
    lastKey += 1;
    const others = noticesStore.get().filter(({ BetId }) => BetId !== notice.BetId);
    // The player's own no is not news to them.
    const news = notice.Reason === 'OfferDeclined' ? [] : [{ ...notice, key: lastKey }];
    noticesStore.set([...others, ...news].slice(-MAX_NOTICES));
  }
}

export function dismissNotice(key: number): void {
  noticesStore.set(noticesStore.get().filter((notice) => notice.key !== key));
}
