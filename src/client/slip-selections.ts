import type { SlipOutline } from '#contract/share-path.ts';
import { fail, succeed } from '#core/outcome.ts';
import { parsePrice, type Thousandths } from '#core/price.ts';
import { addRefusal, type OfferedSelection } from '#core/slip.ts';
import { call, type Reply } from './http.ts';
import { t } from './i18n.ts';
import { errorDialogStore, panelTabStore } from './overlays.ts';
import { changeSlip, offeredSelection, type SlipLabel, slipStore } from './slip-store.ts';
import { createStore } from './store.ts';

/** How many new selections the server has yet to confirm. Placing waits for them. */
export const unconfirmedStore = createStore(0);

/** The selection shows at once, and is taken off again if the server does not confirm it. */
export async function addSelection(label: SlipLabel, price: Thousandths): Promise<void> {
  const slip = slipStore.get();
  const OddID = label.terms.Odd.ID;

  const refusal = addRefusal(slip, OddID);
  if (refusal) {
    errorDialogStore.set({ Name: refusal.name, ...('limit' in refusal && { Limit: String(refusal.limit) }) });
    return;
  }

  unconfirmedStore.set(unconfirmedStore.get() + 1);
  changeSlip({ type: 'add', selection: offeredSelection(label, price) });
  panelTabStore.set('betslip');

  const reply = await call('POST /api/betslip/addSelection', {
    OddID,
    OddIDs: slip.selections.map(({ oddId }) => oddId),
  });
  unconfirmedStore.set(unconfirmedStore.get() - 1);
  if (reply.ok) return;

  changeSlip({ type: 'remove', oddId: OddID });
  errorDialogStore.set(reply.reason.Name === 'NoAnswer' ? t('site.serverError') : reply.reason);
}

/** A slip without its stakes: what a link shares, and what is reused of a ticket. */
/** Those of the selections that are still on offer, at their current prices. */
export async function quoteSelections(
  oddIds: readonly number[],
): Promise<Reply<OfferedSelection<SlipLabel>[]>> {
  const reply = await call('POST /api/betslip/getBetslip', { OddIDs: [...oddIds] });
  if (!reply.ok) return fail(reply.reason);

  return succeed(
    reply.value.Selections.flatMap(({ Terms, Book, Value, Availability }) => {
      const price = parsePrice(Value ?? '');
      const isOver = Availability === 'closed' || Availability === 'display-only';

      return price === null || isOver ? [] : offeredSelection({ terms: Terms, book: Book }, price);
    }),
  );
}

export function replaceSlip(
  { tab, bankers }: SlipOutline,
  selections: readonly OfferedSelection<SlipLabel>[],
): void {
  changeSlip({ type: 'replace', selections, bankers, tab: selections.length > 1 ? tab : 'single' });
  panelTabStore.set('betslip');
}
