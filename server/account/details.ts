import type { Selectable } from 'kysely';
import { birthDateProblem } from '#contract/account-rules.ts';
import type { PersonalDetails } from '#contract/routes/account-fields.ts';
import type { Details } from '#contract/routes/profile.ts';
import { VerificationStatus } from '#contract/users.ts';
import { succeed } from '#core/outcome.ts';
import type { ProfileColumns } from '#server/database/account-tables.ts';
import type { Tables } from '#server/database/tables.ts';
import { type Answer, refuse, refuseField } from '#server/refusal.ts';

type User = Selectable<Tables['users']>;
type IdentityColumns = Record<'first_name' | 'last_name' | 'birth_date', string>;
type DetailColumns = IdentityColumns &
  Pick<ProfileColumns, 'gender' | 'phone' | 'address' | 'city' | 'postal_code'>;

export function identityColumns(
  person: Pick<PersonalDetails, 'FirstName' | 'LastName' | 'BirthYear' | 'BirthMonth' | 'BirthDay'>,
  now: Date,
  minimumAge: number,
): Answer<IdentityColumns> {
  const problem = birthDateProblem(person, now, minimumAge);
  if (problem === 'no-such-date') return refuseField('BirthDay', 'that month has no such day');
  if (problem === 'under-age')
    return refuse('UnderAge', `You must be ${minimumAge} or over.`, { Field: 'BirthYear' });

  const { BirthYear, BirthMonth, BirthDay } = person;
  return succeed({
    first_name: person.FirstName,
    last_name: person.LastName,
    birth_date: [BirthYear, BirthMonth, BirthDay].map((part) => String(part).padStart(2, '0')).join('-'),
  });
}

export function detailColumns(
  details: PersonalDetails,
  now: Date,
  minimumAge: number,
): Answer<DetailColumns> {
  const identity = identityColumns(details, now, minimumAge);
  if (!identity.ok) return identity;

  return succeed({
    ...identity.value,
    gender: details.Gender,
    phone: details.Phone || null,
    address: details.Address,
    city: details.City,
    postal_code: details.PostalCode || null,
  });
}

/** A document vouches for the names and the birth date, and a self-exclusion recognises its player by them. */
export function isIdentityFixed(user: User, now: Date): boolean {
  const { verification_status: status, excluded_until, birth_date } = user;
  const isVouchedFor = status === VerificationStatus.ACCEPTED || status === VerificationStatus.PROCESSING;

  return birth_date !== null && (isVouchedFor || (excluded_until !== null && excluded_until > now));
}

export function describeDetails(user: User, now: Date): Details {
  const [BirthYear = null, BirthMonth = null, BirthDay = null] =
    user.birth_date?.split('-').map(Number) ?? [];

  return {
    Email: user.email ?? '',
    FirstName: user.first_name ?? '',
    LastName: user.last_name ?? '',
    Gender: user.gender,
    BirthDay,
    BirthMonth,
    BirthYear,
    Phone: user.phone ?? '',
    Address: user.address ?? '',
    City: user.city ?? '',
    PostalCode: user.postal_code ?? '',
    UserID: user.personal_id ?? '',
    AllowEmailNotification: user.allows_email,
    IsIdentityFixed: isIdentityFixed(user, now),
  };
}
