import { z } from 'zod';
import type { WalletAction, WalletBalance, WalletMove, WalletOutputs } from '#contract/game-wallet.ts';
import { currency } from './common.ts';
import { schemaOf } from './schema-of.ts';

const move = schemaOf<WalletMove>('WalletMove')(
  z.object({
    Amount: z.string().describe('What moved: less than a credit asked for if the round reached `MaxWin`.'),
    Balance: z.string().describe('A repeated call gets its first answer, so this is as it stood then.'),
  }),
);

export const WALLET_OUTPUTS = {
  balance: schemaOf<WalletBalance>()(
    z.object({
      PlayerId: z
        .string()
        .describe('Opaque. A player keeps it for real play; each demo session has its own.'),
      DisplayName: z.string().describe('Masked, so that other players may see it.'),
      Currency: currency,
      Balance: z.string().describe('What can be staked on this game.'),
      IsDemo: z.boolean(),
      Game: z.string(),
      FreeSpins: z.object({ Id: z.int(), Left: z.int(), Stake: z.string() }).nullable(),
      MaxWin: z.string().describe('The most that one round pays.'),
    }),
  ),
  debit: move,
  credit: move,
  rollback: z.union([move, z.object({ Amount: z.null(), Balance: z.null() })]),
} satisfies { [Action in WalletAction]: z.ZodType<WalletOutputs[Action]> };
