import { randomUUID } from 'node:crypto';
import type { RouteInput } from '#contract/routes/index.ts';

type Registration = RouteInput<'POST /api/auth/register'>;

export const DETAILS = {
  FirstName: 'Zoë',
  LastName: 'O’Néill',
  Gender: 'Female',
  BirthDay: 9,
  BirthMonth: 3,
  BirthYear: 1990,
  Address: '세종대로 110',
  City: '서울',
} as const;

/** A sound registration of somebody new. */
export function registration(changes: Partial<Registration> = {}): Registration {
  const name = randomUUID().slice(0, 8);

  return {
    ...{ Email: `${name}@example.com`, UserName: name, ...newPassword('a long phrase') },
    ...{ ...DETAILS, Country: 'KR', Currency: 'EUR' },
    ...{ AgreeWithTerms: true, AgreeWithPrivacyPolicy: true, AllowEmailNotification: false },
    ...changes,
  };
}

export function newPassword(Password: string): { Password: string; PasswordConfirmation: string } {
  return { Password, PasswordConfirmation: Password };
}

export const PDF = Buffer.from('%PDF-1.7 a passport');
export const upload = (FileName: string, content = PDF) =>
  ({ Kind: 'identity', FileName, Content: content.toString('base64') }) as const;
