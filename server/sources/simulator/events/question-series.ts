import type { Random } from '#server/sources/simulator/random.ts';
import type { Entries } from './event-plan.ts';
import { inventNames, type NameKind } from './names.ts';
import { groupings, type Series, weightOf } from './series.ts';
import { type Question, TOPICS } from './topics.ts';

/** How far the strength of an answer differs from one event to the next. */
const SPREAD = { yes: 0.8, listed: 1.8 };

export const QUESTION_SERIES: readonly Series[] = TOPICS.map((topic, index) => ({
  sport: topic.sport,
  ...groupings(topic.category, topic.tournament, index),
  ...topic.frequency,
  lengthMs: 0,
  draw(_turn, random) {
    const [subject = ''] = inventNames(topic.about, 1, random);
    const questions = topic.questions.map(([text, answers]) => ({
      text: text.replace('{}', subject),
      answers: weigh(answers, random),
    }));

    return {
      name: topic.name.replace('{}', subject),
      format: { kind: topic.sport === 'boosted-odds' ? 'boosts' : 'questions', questions },
    };
  },
}));

function weigh(answers: Question[1], random: Random): Entries {
  if (typeof answers === 'number') {
    const strength = Math.log(answers / (1 - answers)) + SPREAD.yes * (random() - 0.5);
    return [
      ['Yes', weightOf(strength)],
      ['No', 1],
    ];
  }

  const titles = asksForNames(answers) ? inventNames(...answers, random) : answers;
  return titles.map((title) => [title, weightOf(SPREAD.listed * random())]);
}

function asksForNames(answers: Exclude<Question[1], number>): answers is readonly [NameKind, number] {
  return typeof answers[1] === 'number';
}
