import { z } from 'zod';
import {
  linkedSport,
  linkedTournament,
  previewedMatch,
  quotedMarket,
} from '#contract/schemas/feed-entities.ts';
import { id, nothing, pageInfo, paging, price, type Routes } from './route.ts';

/** The price from `Time` (ms since 1970) until the next point; null while there was none. */
const pricePoint = z.object({ Time: z.int(), Value: price.nullable() });

const queryId = z.coerce.number<number>().pipe(id);
const oneMatch = z.object({ MatchID: queryId });
const matchesCount = { MatchesCount: z.int() };

const matchList = {
  access: 'anyone',
  input: paging.extend({ Sport: z.string().max(40).optional() }),
  output: pageInfo.extend({ Matches: z.array(previewedMatch) }),
} as const;

const marketList = {
  access: 'anyone',
  input: oneMatch,
  output: z.object({ Markets: z.array(quotedMarket) }),
} as const;

export const feedRoutes = {
  'GET /api/feed/live': { summary: 'Matches in play, with their preview odds.', ...matchList },
  'GET /api/feed/prematch': { summary: 'Matches yet to start, with their preview odds.', ...matchList },
  'GET /api/feed/esport': { summary: 'Esports matches, those in play first.', ...matchList },
  'GET /api/feed/outrights': { summary: 'Outrights, with their preview odds.', ...matchList },
  'GET /api/feed/topMatches': { summary: 'Matches of the top tournaments, by start.', ...matchList },
  'GET /api/feed/popularMatches': {
    summary: 'Matches on which players have open bets, those with the most players first.',
    ...matchList,
  },
  'GET /api/feed/search': {
    ...matchList,
    summary: 'Matches whose name, tournament, category and sport have every word of Text, by start.',
    input: matchList.input.extend({ Text: z.string().trim().min(2).max(100) }),
  },
  'GET /api/feed/popularSports': {
    summary: 'The sports on the feed, those with the most matches first.',
    access: 'anyone',
    input: nothing,
    output: z.object({ Sports: z.array(z.object({ Sport: linkedSport, ...matchesCount })) }),
  },
  'GET /api/feed/topTournaments': {
    summary: 'The tournaments that the feed marks as top.',
    access: 'anyone',
    input: nothing,
    output: z.object({
      Tournaments: z.array(z.object({ Tournament: linkedTournament, ...matchesCount })),
    }),
  },
  'GET /api/feed/match': {
    summary: 'One match with all of its markets.',
    access: 'anyone',
    input: oneMatch,
    output: z.object({ Match: previewedMatch, Markets: z.array(quotedMarket) }),
  },
  'GET /api/feed/previewMarkets': { summary: "Those of a match's markets that lists show.", ...marketList },
  'GET /api/feed/alternativeMarkets': { summary: "A match's other markets.", ...marketList },
  'GET /api/feed/streamUrl': {
    summary: "A match's stream; both fields are null without one.",
    access: 'anyone',
    input: oneMatch,
    output: z.object({
      StreamUrl: z.string().nullable(),
      StreamType: z.enum(['video', 'iframe']).nullable(),
    }),
  },
  'GET /api/feed/priceHistory': {
    summary: "A selection's recent prices, oldest first, up to the position that its book has reached.",
    access: 'anyone',
    input: z.object({ OddID: queryId }),
    output: z.object({ Epoch: z.int(), Sequence: z.int(), Points: z.array(pricePoint) }),
  },
} as const satisfies Routes;
