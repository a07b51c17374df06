import { languageTag } from '#games/frame/launch.ts';
import { defineTexts } from '#games/frame/texts.ts';
import english from '#public/games/locales/en-US/live.json';

export const t = defineTexts('live', english);

const percent = new Intl.NumberFormat(languageTag, { style: 'percent', maximumSignificantDigits: 4 });

export const showPercent = (share: number): string => percent.format(share);
