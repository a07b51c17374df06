import { z } from 'zod';
import { MAX_DOCUMENT_BYTES, MAX_FAVORITES } from '#contract/account-rules.ts';
import { DOCUMENT_KINDS, GENDERS, VerificationStatus } from '#contract/users.ts';
import { countryCode, personalDetails } from './account-fields.ts';
import { id, nothing, pageInfo, paging, type Routes } from './route.ts';

const details = z.object({
  Email: z.string(),
  FirstName: z.string(),
  LastName: z.string(),
  Gender: z.enum(GENDERS).nullable(),
  BirthDay: z.int().nullable(),
  BirthMonth: z.int().nullable(),
  BirthYear: z.int().nullable(),
  Phone: z.string(),
  Address: z.string(),
  City: z.string(),
  PostalCode: z.string(),
  UserID: z.string(),
  AllowEmailNotification: z.boolean(),
  IsIdentityFixed: z.boolean().describe('The names and the birth date can no longer be changed.'),
});
export type Details = z.output<typeof details>;

export const file = z.object({
  Id: id,
  Kind: z.enum(DOCUMENT_KINDS),
  FileName: z.string(),
  MediaType: z.string(),
  Status: z.enum(VerificationStatus),
  SentAt: z.string(),
});
export type UserFile = z.output<typeof file>;

const login = z.object({
  Id: id,
  Date: z.string(),
  Address: z.string(),
  UserAgent: z.string(),
  IsSuccess: z.boolean(),
});

const favoriteChange = {
  access: 'signed-in',
  input: z.object({ TournamentIds: z.array(id).max(MAX_FAVORITES) }),
  output: z.object({ favoriteTournamentIds: z.array(id).readonly() }),
} as const;

export const profileRoutes = {
  'GET /api/user/details': {
    summary: "The player's personal details.",
    access: 'signed-in',
    input: nothing,
    output: details,
  },
  'POST /api/user/details': {
    summary: 'Replaces the personal details. `Country` counts only on an account that has none.',
    access: 'signed-in',
    input: personalDetails.extend({
      AllowEmailNotification: z.boolean().optional(),
      Country: countryCode.optional(),
    }),
    output: details,
  },
  'GET /api/user/loginHistory': {
    summary: 'Sign-ins and failed attempts, newest first.',
    access: 'signed-in',
    input: paging,
    output: pageInfo.extend({ Items: z.array(login) }),
  },
  'POST /api/user/favorites/add': { summary: 'Adds favourite tournaments.', ...favoriteChange },
  'POST /api/user/favorites/remove': { summary: 'Removes favourite tournaments.', ...favoriteChange },
  'GET /api/user/files': {
    summary: "The player's documents, newest first, and the account's verification status.",
    access: 'signed-in',
    input: nothing,
    output: z.object({ VerificationStatus: z.enum(VerificationStatus), Files: z.array(file) }),
  },
  'POST /api/user/files/send': {
    summary:
      'Uploads a document for verification, as base64. Sending the same one again adds nothing while it is being checked.',
    access: 'signed-in',
    maxBodyBytes: Math.ceil((MAX_DOCUMENT_BYTES * 4) / 3) + 4096,
    input: z.object({
      Kind: z.enum(DOCUMENT_KINDS),
      FileName: z.string().max(255),
      Content: z.string().refine((text) => !/[^\w+/=\s-]/.test(text), 'expected base64'),
    }),
    output: file,
  },
  'GET /api/user/files/get': {
    summary: 'One document, as base64 inside JSON, so that a browser never renders it on our origin.',
    access: 'signed-in',
    input: z.object({ Id: z.coerce.number<number>().pipe(id) }),
    output: file.extend({ Content: z.string() }),
  },
} as const satisfies Routes;
