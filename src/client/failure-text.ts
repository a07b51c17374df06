import type { Currency } from '#core/money.ts';
import type { Failure } from './http.ts';
import { isTranslated, t, translateOr } from './i18n.ts';
import { fieldText, serverText } from './server-text.ts';

export type FailureFacts = Pick<Failure, 'Name'> & { Message?: string; Limit?: string };

/** What happened and what to do, in the player's language; the server's own words for a name we do not know. */
export function failureText(
  failure: FailureFacts,
  currency?: Currency,
  fallback: string = t('refusal.unknown'),
): string {
  const { Name, Message, Limit } = failure;
  const plain = translateOr(`refusal.${Name}`, Message ? messageText(Message) : fallback);

  return Limit === undefined
    ? plain
    : translateOr(`refusalWithLimit.${Name}`, plain, { limit: Limit, currency: currency ?? '' });
}

/** A field's name is the API's, which helps only a reader of English. */
function messageText(message: string): string {
  const [, field] = /^([A-Za-z][\w.]*): [A-Za-z]/.exec(message) ?? [];

  return isTranslated && field ? fieldText(message, field) : serverText(message);
}
