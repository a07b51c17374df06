import { z } from 'zod';
import {
  FIRST_BIRTH_YEAR,
  MAX_PASSWORD_LENGTH,
  MIN_PASSWORD_LENGTH,
  maxLengthOf,
  passwordProblem,
  type TextFieldName,
  textProblem,
  tidyText,
} from '#contract/account-rules.ts';
import { GENDERS } from '#contract/users.ts';

/** Far above any field's own limit: it only spares the patterns a whole body. */
const MAX_TYPED_LENGTH = 1000;

const EXPECTED: Record<TextFieldName, string> = {
  Email: 'an address such as name@example.com',
  UserName: 'two or more letters or digits, with no space or @',
  FirstName: 'a name in letters',
  LastName: 'a name in letters',
  Address: 'a street address',
  City: 'the name of a place',
  PostalCode: 'letters, digits, spaces and hyphens',
  Phone: 'a number such as +353 1 234 5678',
  UserID: 'the letters and digits of an identity number',
};

export function text(field: TextFieldName, isOptional = false): z.ZodString {
  return z
    .string()
    .max(MAX_TYPED_LENGTH, { abort: true })
    .overwrite(tidyText)
    .superRefine((value, context) => {
      const problem = textProblem(field, value);
      if (!problem || (problem === 'empty' && isOptional)) return;

      const messages = {
        empty: 'must be filled in',
        'too-long': `may have ${maxLengthOf(field)} characters at most`,
        markup: 'must not contain HTML',
        malformed: `expected ${EXPECTED[field]}`,
      };
      context.addIssue(messages[problem]);
    });
}

/** One that is being checked, not chosen. */
export const password = z.string().max(MAX_PASSWORD_LENGTH);

const PASSWORD_MESSAGES = {
  'too-short': `needs at least ${MIN_PASSWORD_LENGTH} characters`,
  'too-long': `may have ${MAX_PASSWORD_LENGTH} characters at most`,
  guessable: 'is too easy to guess',
};

export const newPassword = z.string().superRefine((value, context) => {
  const problem = passwordProblem(value);
  if (problem) context.addIssue(PASSWORD_MESSAGES[problem]);
});

export const countryCode = z.string().trim().toUpperCase().length(2);

/** A form's lists give their numbers as text. */
const whole = (least: number, most: number) =>
  z
    .union([z.number(), z.string().regex(/^\d+$/).transform(Number)], { error: 'expected a whole number' })
    .pipe(z.int().min(least).max(most));

export const personalDetails = z.object({
  FirstName: text('FirstName'),
  LastName: text('LastName'),
  Gender: z.enum(GENDERS),
  BirthDay: whole(1, 31),
  BirthMonth: whole(1, 12),
  BirthYear: whole(FIRST_BIRTH_YEAR, 9999),
  Phone: text('Phone', true).default(''),
  Address: text('Address'),
  City: text('City'),
  // Not every country has them.
  PostalCode: text('PostalCode', true).default(''),
});
export type PersonalDetails = z.output<typeof personalDetails>;
