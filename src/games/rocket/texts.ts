import { languageTag } from '#games/frame/launch.ts';
import { defineTexts } from '#games/frame/texts.ts';
import english from '#public/games/locales/en-US/rocket.json';

export const t = defineTexts('rocket', english);

const format = new Intl.NumberFormat(languageTag, { minimumFractionDigits: 2 });

export const showMultiplier = (hundredths: number): string => `${format.format(hundredths / 100)}×`;

export const describeCrash = (crash: number): string => t('crashed', { multiplier: showMultiplier(crash) });
