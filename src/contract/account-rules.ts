// What an account's fields may hold. The page checks as the player types, and the server again.

export const MIN_AGE = 18;
export const FIRST_BIRTH_YEAR = 1899;
export const MIN_PASSWORD_LENGTH = 8;
export const MAX_PASSWORD_LENGTH = 256;

export const MAX_DOCUMENT_BYTES = 5 * 1024 * 1024;
export const MAX_DOCUMENTS = 20;
export const MAX_FAVORITES = 500;

interface TextRule {
  readonly maxLength: number;
  readonly pattern: RegExp;
}

/** Letters of any script, with the marks, joiners and punctuation that names have. */
const NAME = { maxLength: 80, pattern: /^(?=.*\p{L})(?:[\p{L}\p{M} .,'’‘ʼ`´·・‐–-]|\u200c|\u200d)+$/u };
const PLACE = { maxLength: 120, pattern: /[\p{L}\p{N}]/u };

const TEXT_RULES = {
  Email: {
    maxLength: 254,
    pattern: /^[\p{L}\p{M}\p{N}.!#$%&'*+/=?^_`{|}~-]+@(?:[\p{L}\p{M}\p{N}-]+\.)+[\p{L}\p{M}\p{N}-]{2,}$/u,
  },
  // No `@`, so that one player's name can never be another's email.
  UserName: { maxLength: 30, pattern: /^[\p{L}\p{N}][\p{L}\p{M}\p{N}._'’-]+$/u },
  FirstName: NAME,
  LastName: NAME,
  Address: PLACE,
  City: PLACE,
  PostalCode: { maxLength: 16, pattern: /^〒? ?[\p{L}\p{N}][\p{L}\p{N} -]*$/u },
  Phone: { maxLength: 30, pattern: /^\(?\+?(?:[ ().\-/]*\d){6,17}$/ },
  UserID: { maxLength: 40, pattern: /^[\p{L}\p{N}][\p{L}\p{N} ./()+-]*$/u },
} as const satisfies Record<string, TextRule>;

export type TextFieldName = keyof typeof TEXT_RULES;
export type TextProblem = 'empty' | 'too-long' | 'markup' | 'malformed';

const HTML = /<[a-z!/?][^>]*>/i;
/** Controls, half characters, and the overrides that make text read backwards. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/u;
/** Copying from a contact card or a chat brings these along unseen. */
const INVISIBLE = /[\u200b\u200e\u200f\u202a\u202c\u202d\ufeff]/g;

/** One form for text that keyboards write in several: composed accents, half-width ASCII, single spaces. */
export function tidyText(text: string): string {
  return text
    .replace(INVISIBLE, '')
    .replace(/[！-～]/g, (wide) => wide.normalize('NFKC'))
    .normalize('NFC')
    .replace(/\s+/g, ' ')
    .trim();
}

/** What an email or a user name is looked up by. */
export function loginKey(text: string): string {
  return tidyText(text).normalize('NFKC').toLowerCase().replaceAll('’', "'");
}

export function textProblem(field: TextFieldName, typed: string): TextProblem | undefined {
  const { maxLength, pattern } = TEXT_RULES[field];
  const text = field === 'Email' ? loginKey(typed) : tidyText(typed);

  if (text === '') return 'empty';
  if (text.length > maxLength) return 'too-long';
  if (HTML.test(text)) return 'markup';
  return pattern.test(text) && !UNPRINTABLE.test(text) ? undefined : 'malformed';
}

export function maxLengthOf(field: TextFieldName): number {
  return TEXT_RULES[field].maxLength;
}

export type PasswordProblem = 'too-short' | 'too-long' | 'guessable';

export function passwordProblem(password: string): PasswordProblem | undefined {
  if ([...password].length < MIN_PASSWORD_LENGTH) return 'too-short';
  if (password.length > MAX_PASSWORD_LENGTH) return 'too-long';

  return /^(?:(.)\1+|password1?|0?123456789?0?|qwertyui(?:op)?)$/iu.test(password) ? 'guessable' : undefined;
}

export interface BirthDate {
  readonly BirthDay: number;
  readonly BirthMonth: number;
  readonly BirthYear: number;
}

/** Age goes by the date in UTC. Somebody born on 29 February comes of age on 1 March. */
export function birthDateProblem(
  birth: BirthDate,
  now: Date,
  minimumAge = MIN_AGE,
): 'no-such-date' | 'under-age' | undefined {
  const { BirthDay, BirthMonth, BirthYear } = birth;
  if (new Date(Date.UTC(BirthYear, BirthMonth - 1, BirthDay)).getUTCDate() !== BirthDay)
    return 'no-such-date';

  return Date.UTC(BirthYear + minimumAge, BirthMonth - 1, BirthDay) > now.getTime() ? 'under-age' : undefined;
}
