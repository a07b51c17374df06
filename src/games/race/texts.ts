import type { Finish } from '#core/games/race.ts';
import { languageTag } from '#games/frame/launch.ts';
import { defineTexts } from '#games/frame/texts.ts';
import english from '#public/games/locales/en-US/race.json';
import type { Course } from './courses.tsx';

export const t = defineTexts('race', english);

const price = new Intl.NumberFormat(languageTag, { minimumFractionDigits: 2 });

export const showPrice = (hundredths: number): string => price.format(hundredths / 100);

export const runnerName = ({ name }: Course, number: number): string =>
  t(`${name}.${number as 1 | 2 | 3 | 4 | 5 | 6}`);

export function describeFinish(course: Course, [first = 1, second = 1]: Finish): string {
  return t('finish', { first: runnerName(course, first), second: runnerName(course, second) });
}
