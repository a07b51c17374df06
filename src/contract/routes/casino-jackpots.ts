import { z } from 'zod';
import { houseJackpot, jackpotWin } from '#contract/schemas/casino.ts';
import { inCurrency } from './casino.ts';
import { id, nothing, pageInfo, paging, type Routes } from './route.ts';

export const jackpotRoutes = {
  'GET /api/mysteryjackpots/get': {
    summary: "The operator's own jackpots in one currency. `board:jackpots` keeps their amounts current.",
    access: 'anyone',
    input: inCurrency,
    output: z.object({
      Jackpots: z.array(houseJackpot),
      ColossusJackpot: houseJackpot.nullable(),
    }),
  },
  'GET /api/mysteryjackpots/winnings': {
    summary: "Everyone's jackpot wins, latest first.",
    access: 'anyone',
    input: paging,
    output: pageInfo.extend({ Winnings: z.array(jackpotWin) }),
  },
  'GET /api/mysteryjackpots/unseen': {
    summary: "The player's wins that no page has shown yet. The user channel invalidates `jackpot-wins`.",
    access: 'signed-in',
    input: nothing,
    output: z.object({ Winnings: z.array(jackpotWin) }),
  },
  'POST /api/mysteryjackpots/seen': {
    summary: 'Marks a win as shown.',
    access: 'signed-in',
    input: z.object({ Id: id }),
    output: nothing,
  },
} as const satisfies Routes;
