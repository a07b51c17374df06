import type { Reply } from '#client/http.ts';
import { t } from '#client/i18n.ts';
import type { ProviderInfo } from '#contract/routes/cashier.ts';
import { fail, succeed } from '#core/outcome.ts';
import { providerUrl } from '#widgets/payment-card.tsx';

const DEADLINE_MS = 10_000;

/** Gives a card to the provider, without our cookie, for a token that is safe to send to us. */
export async function tokenizeCard({ TokenizeUrl }: ProviderInfo, card: object): Promise<Reply<string>> {
  try {
    const response = await fetch(providerUrl(TokenizeUrl), {
      method: 'POST',
      credentials: 'omit',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(card),
      signal: AbortSignal.timeout(DEADLINE_MS),
    });
    const { Token, Field, Message } = (await response.json()) as Partial<Record<string, string>>;

    if (Token) return succeed(Token);
    if (Field && Message) return fail({ Name: 'InvalidInput', Field, Message });
  } catch {
    // Whatever went wrong, no payment has begun.
  }
  return fail({ Name: 'InvalidInput', Message: t('cashier.providerDown') });
}
