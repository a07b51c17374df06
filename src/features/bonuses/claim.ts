import { claimErrorStore, isClaimOpenStore } from '#client/bonus-dialogs.ts';
import { showSuccess } from '#client/dialogs.ts';
import { failureText } from '#client/failure-text.ts';
import { call } from '#client/http.ts';
import { t } from '#client/i18n.ts';
import { refresh } from '#client/query-client.ts';

export async function claimCode(code: string): Promise<void> {
  claimErrorStore.set(null);
  const reply = await call('POST /api/bonus/claim', { BonusCode: code });
  // Without an answer it may have been granted too.
  refresh();

  if (reply.ok) {
    isClaimOpenStore.set(false);
    showSuccess(t('bonus.claim.success'));
    return;
  }

  const { reason } = reply;
  const fallback = t('bonus.claim.errorFallback');
  // Only the server's own words say what is wrong with a code.
  const words =
    reason.Name === 'BonusUnavailable' || reason.Name === 'BonusNeedsDeposit'
      ? reason.Message
      : failureText(reason, undefined, fallback);
  const message = reason.Name === 'NoAnswer' ? t('bonus.claim.noAnswer') : words || fallback;
  claimErrorStore.set({ message, code });
}
