// A route's own code is reached only from near a sound input. These are for routes that the opening play does not call.

import { launchRequest } from '#contract/casino-integrations.ts';
import { LineResult } from '#core/leg.ts';
import { betBody } from '#tests/support/api-client-player.ts';
import type { Target } from './target.ts';

export type SoundInput = readonly [key: string, input: unknown];

export async function launchInputs({ player }: Target['cast']): Promise<SoundInput[]> {
  const { Games } = await player.call('GET /api/casino/games');

  return Games.flatMap((game) =>
    [true, false].map((isDemo) => launchRequest(game, { isDemo, language: 'en', isMobile: false })),
  );
}

export async function otherInputs({ open, tables }: Target['cast']): Promise<SoundInput[]> {
  const { roulette, poker, shared } = tables;
  const { RequestId: _, ...slip } = betBody([open.winner.pick('home')]);

  return [
    [
      'GET /api/blog/GetBlogPost',
      { categoryPermalink: 'live-betting', blogPostPermalink: 'how-cashout-is-priced' },
    ],
    ['GET /api/localization/LocalizedHtmlView', { name: 'terms-and-conditions' }],
    ['GET /api/localization/translatedview', { path: '/terms-conditions' }],
    ['POST /api/betslip/getMaxBet', slip],
    [
      'POST /api/desk/markets/settle',
      {
        ...{ MatchID: open.id, MarketID: open.total.id, Rulings: 0, Reason: 'Seen on the broadcast' },
        Results: [
          { OddID: open.total.pick('over').OddID, Result: LineResult.WIN },
          { OddID: open.total.pick('under').OddID, Result: LineResult.LOST },
        ],
      },
    ],
    ['POST /api/studio/bet', { Token: roulette.token, ...(await roulette.bet({ red: '1.00' })) }],
    ['POST /api/studio/move', { Token: poker.token, ...(await poker.move('hold-1-4')) }],
    ['POST /api/studio/history', { Token: roulette.token }],
    ['POST /api/studio/tableHistory', { Token: shared.token }],
  ];
}
