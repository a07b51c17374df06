// Every JSON route in one list: the page's table, and the few that other callers use.

import type { z } from 'zod';
import { WALLET_INPUTS, WALLET_PATH, type WalletAction } from '#contract/game-wallet.ts';
import type { RefusalName } from '#contract/refusals.ts';
import type { Access } from '#contract/roles.ts';
import { ROUTES } from '#contract/routes/index.ts';
import { nothing } from '#contract/routes/route.ts';
import { WALLET_OUTPUTS } from '#contract/schemas/game-wallet.ts';
import { STUDIO_ROUTES } from '#contract/studio.ts';
import { STUDIO_API_PATH } from '#contract/studio-launch.ts';
import { CALLBACK_PATH, providerEvent } from '#server/cashier/provider.ts';
import { areaOf } from './areas.ts';

export type Caller = Access | 'game-provider' | 'payment-provider';

interface Declaration {
  readonly summary: string;
  readonly access: Caller;
  readonly input: z.ZodType;
  readonly output: z.ZodType;
}

export interface Operation extends Declaration {
  /** Such as `GET /api/user/current`. */
  readonly key: string;
  readonly method: string;
  readonly path: string;
  readonly area: string;
  readonly refusals: readonly RefusalName[];
}

const WALLET_SUMMARIES: Readonly<Record<WalletAction, string>> = {
  balance: "Who a game session's token belongs to, and what they can stake.",
  debit: 'Takes a stake, once for each TransactionId.',
  credit: 'Pays a win, once for each TransactionId. A final one closes the round.',
  rollback: 'Returns a debit, or makes sure that it is never taken.',
};

const DECLARATIONS: readonly (readonly [key: string, Declaration])[] = [
  ...Object.entries(ROUTES),
  ...Object.entries(STUDIO_ROUTES).map(
    ([call, route]) => [`POST ${STUDIO_API_PATH}/${call}`, { ...route, access: 'anyone' }] as const,
  ),
  ...(Object.keys(WALLET_INPUTS) as WalletAction[]).map((action): [string, Declaration] => [
    `POST ${WALLET_PATH}${action}`,
    {
      summary: WALLET_SUMMARIES[action],
      access: 'game-provider',
      input: WALLET_INPUTS[action],
      output: WALLET_OUTPUTS[action],
    },
  ]),
  [
    `POST ${CALLBACK_PATH}`,
    {
      summary: 'Reports on an order or on coins. It may be repeated, and come in any order.',
      access: 'payment-provider',
      input: providerEvent,
      output: nothing,
    },
  ],
];

export const OPERATIONS: readonly Operation[] = DECLARATIONS.map(([key, declaration]) => {
  const [method = '', path = ''] = key.split(' ');
  const { access } = declaration;
  const area = areaOf(path);
  const refusals = new Set<RefusalName>([
    ...(['InvalidInput', 'NotFound', 'RequestTooLarge', 'TooManyAttempts'] as const),
    ...(['signed-in', 'agent', 'staff'].includes(access) ? (['NotSignedIn'] as const) : []),
    ...(['agent', 'staff'].includes(access) ? (['NoPrivilegesException'] as const) : []),
    ...(method === 'GET' ? (area.readRefusals ?? []) : ['ForeignOrigin' as const, ...(area.refusals ?? [])]),
  ]);

  return { ...declaration, key, method, path, area: area.name, refusals: [...refusals] };
});
