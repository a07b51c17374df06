import { useMutation } from '@tanstack/react-query';
import { Repeat2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { failureText } from '#client/failure-text.ts';
import { t } from '#client/i18n.ts';
import { errorDialogStore, panelTabStore } from '#client/overlays.ts';
import { quoteSelections, replaceSlip } from '#client/slip-selections.ts';
import { changeSlip, slipStore } from '#client/slip-store.ts';
import type { Ticket } from '#contract/routes/tickets.ts';
import { LineResult } from '#core/leg.ts';
import { Button } from '#ui/button.tsx';
import { tabOf } from '#widgets/ticket-standing.ts';

/** Puts a ticket's undecided selections on the slip, beside any that are there. */
export function ReuseButton({ ticket }: { readonly ticket: Ticket }): ReactElement | null {
  const legs = ticket.Selections.filter((leg) => leg.Result === LineResult.PENDING);
  const oddIds = legs.map((leg) => leg.Odd.ID);
  const bankers = legs.filter((leg) => leg.IsBanker).map((leg) => leg.Odd.ID);

  const reuse = useMutation({
    mutationFn: () => quoteSelections(oddIds),
    onSuccess(reply) {
      if (!reply.ok || reply.value.length === 0) {
        errorDialogStore.set(reply.ok ? t('shared.allGone') : failureText(reply.reason));
      } else if (slipStore.get().selections.length === 0) {
        replaceSlip({ tab: tabOf(ticket), oddIds, bankers }, reply.value);
      } else {
        changeSlip(...reply.value.map((selection) => ({ type: 'add', selection }) as const));
        panelTabStore.set('betslip');
      }
    },
  });
  if (legs.length === 0) return null;

  return (
    <Button variant="quiet" disabled={reuse.isPending} onClick={() => reuse.mutate()}>
      <Repeat2 size={14} aria-hidden />
      {t('receipt.reuse')}
    </Button>
  );
}
