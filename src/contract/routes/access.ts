import { z } from 'zod';
import { countryFields, currency } from '#contract/schemas/common.ts';
import { countryCode, newPassword, password, personalDetails, text } from './account-fields.ts';
import { locale } from './localization.ts';
import { nothing, type Routes } from './route.ts';
import { user } from './user.ts';

const agreement = z.literal(true, { error: 'must be accepted' });
const token = z.string().max(200);

const registration = z.object({
  Email: text('Email'),
  UserName: text('UserName'),
  Password: newPassword,
  PasswordConfirmation: password,
  ...personalDetails.shape,
  UserID: text('UserID', true).default('').describe('A national identity or tax number.'),
  Country: countryCode,
  Currency: currency,
  AgreeWithTerms: agreement,
  AgreeWithPrivacyPolicy: agreement,
  /** An answer is required, and may be no. */
  AllowEmailNotification: z.boolean(),
  /** For the account's mail. */
  Language: locale.optional(),
  /** An affiliate's tag. A broken one is dropped, since the player can do nothing about it. */
  btag: z
    .string()
    .regex(/^[^\p{C}]{1,200}$/u)
    .optional()
    .catch(undefined),
});
export type Registration = z.output<typeof registration>;

const registrationLists = z.object({
  Countries: z
    .array(z.object({ ...countryFields, Currencies: z.array(currency).readonly() }))
    .readonly()
    .describe('Each with the currencies that its residents may choose, the usual one first.'),
  Currencies: z
    .array(z.object({ Code: currency, ExcludedCountries: z.array(z.string()).readonly() }))
    .readonly(),
});
export type RegistrationLists = z.output<typeof registrationLists>;

const mail = z.object({
  Id: z.int(),
  To: z.string(),
  Subject: z.string(),
  Text: z.string(),
  SentAt: z.string(),
});
export type OutboxMail = z.output<typeof mail>;

export const accessRoutes = {
  'GET /api/user/visitorInfo': {
    summary: "The visitor's likely country, if there is any sign of it, and its usual currency.",
    access: 'anyone',
    input: nothing,
    output: z.object({ CountryCode: z.string().nullable(), Currency: currency }),
  },
  'GET /api/auth/registrationLists': {
    summary: 'The countries and currencies, and which go together.',
    access: 'anyone',
    input: nothing,
    output: registrationLists,
  },
  'POST /api/auth/register': {
    summary: 'Opens an account and signs in.',
    access: 'anyone',
    input: registration,
    output: user,
  },
  'POST /api/auth/lostPassword': {
    summary:
      'Mails a link for setting a password. The answer is the same whether or not the email is registered.',
    access: 'anyone',
    input: z.object({ Email: text('Email'), Language: locale.optional() }),
    output: nothing,
  },
  'POST /api/auth/checkResetLink': {
    summary: 'Refuses a link that would not work, without using it up.',
    access: 'anyone',
    input: z.object({ Token: token }),
    output: nothing,
  },
  'POST /api/auth/setPassword': {
    summary: "Sets the password by a mailed link, ends the account's sessions and starts a new one.",
    access: 'anyone',
    input: z.object({ Token: token, Password: newPassword, PasswordConfirmation: password }),
    output: user,
  },
  'POST /api/auth/changePassword': {
    summary: "Changes the password and ends the account's other sessions.",
    access: 'signed-in',
    input: z.object({ CurrentPassword: password, Password: newPassword, PasswordConfirmation: password }),
    output: nothing,
  },
  'GET /api/demo/outbox': {
    summary:
      "The mail that a demo without SMTP would have sent, newest first. Only for the server's own machine.",
    access: 'anyone',
    input: nothing,
    output: z.object({ Mails: z.array(mail).readonly() }),
  },
} as const satisfies Routes;
