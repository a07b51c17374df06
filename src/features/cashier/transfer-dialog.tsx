import { type ReactElement, useState } from 'react';
import { showError } from '#client/dialogs.ts';
import { showAmount } from '#client/format.ts';
import { call } from '#client/http.ts';
import { t } from '#client/i18n.ts';
import { features } from '#client/operator.ts';
import { askedTransferStore, sendPayment } from '#client/payment-commands.ts';
import { refresh } from '#client/query-client.ts';
import { serverText } from '#client/server-text.ts';
import type { PendingTransfer } from '#contract/routes/cashier.ts';
import { Button } from '#ui/button.tsx';
import { Dialog, DialogActions } from '#ui/dialog.tsx';
import { TextField } from '#ui/field.tsx';
import { DepositBonus } from './deposit-bonus.tsx';

const close = (): void => askedTransferStore.set(null);

/** Closing it without an answer leaves the transfer waiting. */
export function TransferDialog({ transfer }: { readonly transfer: PendingTransfer }): ReactElement {
  const { Id: id, DepositAmount, DepositCurrency: currency } = transfer;
  const [BonusCode, setBonusCode] = useState('');
  const [codeError, setCodeError] = useState<string>();
  const [sending, setSending] = useState<'yes' | 'no' | null>(null);

  async function answer(choice: 'yes' | 'no'): Promise<void> {
    setSending(choice);
    const reply = await (choice === 'yes'
      ? sendPayment('payment:transfer', (RequestId) =>
          call('POST /api/transfer/confirm', { RequestId, id, BonusCode }),
        )
      : call('POST /api/transfer/decline', { id }));
    setSending(null);
    refresh();

    if (!reply.ok && 'Field' in reply.reason && reply.reason.Field === 'BonusCode')
      return setCodeError(serverText(reply.reason.Message));
    if (!reply.ok) {
      const { reason } = reply;
      showError(reason.Name === 'NoAnswer' ? serverText(reason.Said ?? t('cashier.x1.failed')) : reason);
    }
    close();
  }

  return (
    <Dialog
      title={t('cashier.x1.confirmTitle', { amount: showAmount(DepositAmount, currency), currency })}
      closeLabel={t('site.close')}
      onClose={close}
    >
      {features.promotions && <DepositBonus />}
      {features.promotions && (
        <TextField
          label={t('cashier.field.BonusCode')}
          autoComplete="off"
          value={BonusCode}
          error={codeError}
          onChange={({ target }) => {
            setBonusCode(target.value);
            setCodeError(undefined);
          }}
        />
      )}
      <p>{t('cashier.x1.confirm')}</p>
      <DialogActions>
        {(['yes', 'no'] as const).map((choice) => (
          <Button
            key={choice}
            variant={choice === 'yes' ? 'primary' : 'secondary'}
            isBusy={sending === choice}
            disabled={sending !== null}
            onClick={() => answer(choice)}
          >
            {t(`cashier.x1.${choice}`)}
          </Button>
        ))}
      </DialogActions>
    </Dialog>
  );
}
