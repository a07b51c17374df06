import { z } from 'zod';
import { MAX_OFFSET_HOURS, VIEW_FORMATS } from '#contract/display-settings.ts';
import { ODDS_FORMATS } from '#core/odds-format.ts';
import { nothing, type Routes } from './route.ts';

const accountSettings = z.object({
  OddFormat: z.enum(ODDS_FORMATS),
  ViewFormat: z.enum(VIEW_FORMATS),
  /** Hours ahead of UTC. Null follows each device's zone. */
  Timezone: z.number().min(-MAX_OFFSET_HOURS).max(MAX_OFFSET_HOURS).nullable(),
});
export type AccountSettings = z.output<typeof accountSettings>;

export const settingsRoutes = {
  'GET /api/settings/get': {
    summary: 'What can be chosen, and what the account has saved: null for a visitor, or before any choice.',
    access: 'anyone',
    input: nothing,
    output: z.object({
      OddFormats: z.array(accountSettings.shape.OddFormat).readonly(),
      ViewFormats: z.array(accountSettings.shape.ViewFormat).readonly(),
      Timezones: z.array(z.number()).readonly(),
      /** An account's is chosen at registration, for good. */
      Currencies: z.array(z.string()),
      Settings: accountSettings.nullable(),
    }),
  },
  'POST /api/settings/set': {
    summary: 'Saves the settings that follow the account from device to device.',
    access: 'signed-in',
    input: accountSettings,
    output: accountSettings,
  },
} as const satisfies Routes;
