import type { Slide } from '#contract/routes/site.ts';

const HOME: readonly Slide[] = [
  {
    Title: 'Every match, as it happens',
    Text: 'Prices move with the play, and lock the moment they might be stale.',
    ButtonText: 'Go live',
    Link: '/live',
    ImageUrl: '/slides/pitch.svg',
  },
  {
    Title: 'A dozen games on one screen',
    Text: 'Pin your matches, pick a market for each, and hear of every goal.',
    ButtonText: 'Open multi-view',
    Link: '/live/multi-view',
    ImageUrl: '/slides/cards.svg',
  },
  {
    Title: 'Esports, map by map',
    Text: 'Winners, handicaps, rounds and kills, before and during the series.',
    ButtonText: 'See esports',
    Link: '/esports',
    ImageUrl: '/slides/target.svg',
  },
];

export const SLIDES_BY_PAGE: ReadonlyMap<string, readonly Slide[]> = new Map([['home', HOME]]);
