import { expect, test } from 'vitest';
import { describeCountry } from '#contract/countries.ts';
import { findSentence } from '#contract/sentences.ts';
import { glossary } from '#public/locales/en-US/glossary.json';
import { COUNTRY_CODES } from '#server/account/country-codes.ts';
import { CIRCUITS } from './events/circuits.ts';
import { lotteryMarkets } from './events/lottery.ts';
import { LOTTERY_SERIES } from './events/lottery-series.ts';
import { TOPICS } from './events/topics.ts';
import { matchSports } from './match-sports.ts';
import { createRandom } from './random.ts';

const INVENTED =
  /^(Meridia|Norvania|Côte Verte|Hinode|São Telmo|Albany|Austrel|Breach Line|Orbit Arena|Steel Rally|\w+ Tour)$/;

test('the glossary can translate every name of the simulator that is not a proper name', () => {
  const names = [
    ...matchSports().flatMap(({ model }) =>
      model.tournaments.map(([fixture]) => fixture?.category.name ?? ''),
    ),
    ...CIRCUITS.flatMap(({ category, tournament, title }) => [
      category,
      `${tournament}: ${title ?? 'Winner'}`,
    ]),
    ...TOPICS.flatMap(({ category, tournament, name, questions }) => [
      category,
      tournament,
      name,
      ...questions.flatMap(([text, answers]) => [
        text,
        ...(typeof answers === 'object' && typeof answers[1] === 'string' ? answers.map(String) : []),
      ]),
    ]),
    ...LOTTERY_SERIES.flatMap((series) => [series.category.name, series.draw(1, createRandom(1)).name]),
    ...lotteryMarkets({ kind: 'lottery', balls: 36, drawn: 5 }, 1).map(({ definition }) => definition.name),
  ];
  const isKnown = (name: string) =>
    findSentence(glossary, name) || COUNTRY_CODES.some((code) => describeCountry(code).Name === name);

  expect(names.length).toBeGreaterThan(200);
  expect(names.filter((name) => !isKnown(name) && !INVENTED.test(name))).toEqual([]);
});

test('a text of the glossary is its own key, by which the page finds it', () => {
  expect(Object.values(glossary)).toEqual(Object.keys(glossary));
});
