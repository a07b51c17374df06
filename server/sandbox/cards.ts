import { randomBytes } from 'node:crypto';
import validator from 'card-validator';
import { z } from 'zod';
import type { ProviderInfo } from '#contract/routes/cashier.ts';
import { succeed } from '#core/outcome.ts';
import { refuseField } from '#server/cashier/fields.ts';
import { type Answer, refuse } from '#server/refusal.ts';

export type Behaviour = ProviderInfo['TestCards'][number]['Outcome'];

/** Any other valid number approves. */
export const TEST_CARDS: ProviderInfo['TestCards'] = [
  { Number: '4242424242424242', Outcome: 'approve' },
  { Number: '4000000000000002', Outcome: 'decline' },
  { Number: '4000000000000077', Outcome: 'delay' },
  { Number: '4000000000000093', Outcome: 'repeat' },
];

const TOKEN = /^sandbox:(approve|decline|delay|repeat):([A-Za-z ]{1,20} \d{4}):[a-z]{16}$/;

const digits = z
  .union([z.string().max(64), z.int()])
  .transform((typed) => String(typed).normalize('NFKC').replace(/[\s-]/g, ''))
  .optional();

const card = z.object({
  AccountNumber: digits,
  SecurityCode: digits,
  ExpirationMonth: digits,
  ExpirationYear: digits,
  /** A payout needs the number alone. */
  CreditCardNumber: digits,
});

/** Nothing is stored: the token holds the brand, the last four digits and what the card will do. */
export function tokenize(sent: unknown): Answer<{ Token: string }> {
  const { data } = card.safeParse(sent);
  if (!data) return refuse('InvalidInput', 'Send the fields of a card, as text.');

  const isPayout = data.CreditCardNumber !== undefined;
  const number = data.CreditCardNumber ?? data.AccountNumber ?? '';
  const { isValid, card: type } = validator.number(number);
  if (!isValid || !type)
    return refuseField(
      isPayout ? 'CreditCardNumber' : 'AccountNumber',
      'This card number is not valid. Check its digits.',
    );

  if (!isPayout) {
    if (
      !validator.expirationDate({ month: data.ExpirationMonth ?? '', year: data.ExpirationYear ?? '' })
        .isValid
    )
      return refuseField('ExpirationMonth', 'This card has expired, or the date is not complete.');
    if (!validator.cvv(data.SecurityCode ?? '', type.code.size).isValid)
      return refuseField('SecurityCode', `The security code of this card has ${type.code.size} digits.`);
  }

  const behaviour = TEST_CARDS.find((known) => known.Number === number)?.Outcome ?? 'approve';
  // Letters only, so that no token ever looks like a card number.
  const nonce = String.fromCharCode(...randomBytes(16).map((byte) => 97 + (byte % 26)));
  return succeed({ Token: `sandbox:${behaviour}:${type.niceType} ${number.slice(-4)}:${nonce}` });
}

export function readToken(token: string): { behaviour: Behaviour; label: string } | null {
  const [, behaviour, label] = TOKEN.exec(token) ?? [];

  return label === undefined ? null : { behaviour: behaviour as Behaviour, label };
}
