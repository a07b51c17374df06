import type { SportAlias } from '#contract/sports.ts';
import type { NameKind } from './names.ts';
import { everyDays, type Frequency } from './series.ts';

/** Its answers are a usual chance of yes, a list, or so many invented names. */
export type Question = readonly [
  text: string,
  answers: number | readonly string[] | readonly [NameKind, number],
];

/** In the name and the questions, `{}` stands for an invented name of the kind `about`. */
export interface Topic {
  readonly sport: SportAlias;
  readonly category: string;
  readonly tournament: string;
  readonly frequency: Frequency;
  readonly name: string;
  readonly about: NameKind;
  readonly questions: readonly Question[];
}

export const TOPICS: readonly Topic[] = [
  {
    sport: 'specials',
    category: 'Weather',
    tournament: 'Capital Weather',
    frequency: everyDays(1, 23),
    name: 'Weather in the capital of {}',
    about: 'countries',
    questions: [
      ['Will it rain?', 0.45],
      ['Will the day be warmer than the one before?', 0.5],
      ['Where will the wind come from at noon?', ['North', 'East', 'South', 'West']],
    ],
  },
  {
    sport: 'specials',
    category: 'Records',
    tournament: 'Record Attempts',
    frequency: everyDays(2, 16.5),
    name: "{}'s balloon crossing",
    about: 'people',
    questions: [
      ['Will {} break the record?', 0.35],
      ['Where will the balloon land?', ['Farmland', 'Forest', 'A beach', 'At sea']],
    ],
  },
  {
    sport: 'entertainment',
    category: 'Film',
    tournament: 'Silver Reel Awards',
    frequency: everyDays(3, 21),
    name: 'Silver Reel Awards in {}',
    about: 'countries',
    questions: [
      ['Which film will win Best Picture?', ['films', 6]],
      ['Who will be named Best Director?', ['people', 5]],
      ['Will the ceremony overrun?', 0.65],
    ],
  },
  {
    sport: 'entertainment',
    category: 'Television',
    tournament: 'Song Night',
    frequency: everyDays(1, 21.5),
    name: 'Song Night from {}',
    about: 'countries',
    questions: [
      ['Who will win the show?', ['people', 8]],
      ['Will the jury and the viewers pick the same song?', 0.4],
    ],
  },
  {
    sport: 'us-politics-novelty',
    category: 'Elections',
    tournament: 'Mayoral Races',
    frequency: everyDays(2, 23.5),
    name: 'Mayor of New {}',
    about: 'countries',
    questions: [
      ['Who will be elected?', ['people', 3]],
      ['Will turnout pass 55%?', 0.45],
      ['Will there be a recount?', 0.15],
    ],
  },
  {
    sport: 'us-politics-novelty',
    category: 'Debates',
    tournament: 'Town Hall Debates',
    frequency: everyDays(3, 1),
    name: 'Town hall with Governor {}',
    about: 'people',
    questions: [
      ['Will {} announce a new campaign?', 0.3],
      ['What will the first question be about?', ['Taxes', 'Schools', 'Roads', 'Housing']],
    ],
  },
  {
    sport: 'boosted-odds',
    category: 'Daily Boosts',
    tournament: 'Soccer Boosts',
    frequency: everyDays(1, 19.5),
    name: 'Boost: {} in the charity match',
    about: 'countries',
    questions: [
      ['Will {} win with both teams scoring?', 0.3],
      ['Will {} score in both halves?', 0.35],
    ],
  },
  {
    sport: 'boosted-odds',
    category: 'Daily Boosts',
    tournament: 'Tennis Boosts',
    frequency: everyDays(1, 13.5),
    name: 'Boost: {} in the exhibition',
    about: 'people',
    questions: [
      ['Will {} win in straight sets?', 0.4],
      ['Will {} serve ten aces or more?', 0.3],
    ],
  },
];
