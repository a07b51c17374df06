import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { showError } from '#client/dialogs.ts';
import { failureText } from '#client/failure-text.ts';
import { minorOf, showMoney } from '#client/format.ts';
import type { Reply } from '#client/http.ts';
import { language, t } from '#client/i18n.ts';
import type { Referral } from '#contract/routes/desk-queues.ts';
import type { Ticket } from '#contract/routes/tickets.ts';
import { BetType } from '#core/bet-type.ts';
import { writeTypedAmount } from '#core/typed-amount.ts';
import { amountOf, FormAmount, FormText } from '#widgets/form-fields.tsx';
import { FormDialog } from './form-dialog.tsx';
import { send } from './requests.ts';

/** The server declines a bet that can no longer stand, whatever the trader says. */
export function tellIfDeclined(reply: Reply<Ticket>): Reply<Ticket> {
  const Name = reply.ok && reply.value.DeclineReason;
  if (Name) showError(t('desk.referral.couldNotStand', { reason: failureText({ Name }) }));

  return reply;
}

export function OfferDialog({
  referral: { Player, Ticket: ticket, Prices },
}: {
  readonly referral: Referral;
}): ReactElement {
  const { Id, Stake, Currency, Selections } = ticket;
  const asked = ticket.BetType === BetType.SINGLE ? Selections[0]?.Value : undefined;
  const priceNow = Prices[0] ?? asked;
  const form = useForm({
    defaultValues: {
      Stake: writeTypedAmount(minorOf(Stake, Currency), Currency, language),
      Value: (Number(priceNow) < Number(asked) ? priceNow : asked) ?? '',
    },
  });

  return (
    <FormDialog
      title={t('desk.referral.send')}
      text={t('desk.referral.asked', { player: Player.UserName, stake: showMoney(Stake, Currency) })}
      form={form}
      onSubmit={(typed) =>
        send('POST /api/desk/referrals/offer', {
          Id,
          Stake: amountOf(typed.Stake, Currency),
          ...(asked && { Value: typed.Value.replace(',', '.') }),
        }).then(tellIfDeclined)
      }
    >
      <FormAmount name="Stake" label={t('desk.referral.stake')} currency={Currency} data-autofocus />
      {asked && (
        <FormText
          name="Value"
          label={t('desk.referral.price')}
          hint={t('desk.referral.askedPrice', { price: asked })}
          inputMode="decimal"
          autoComplete="off"
        />
      )}
    </FormDialog>
  );
}
