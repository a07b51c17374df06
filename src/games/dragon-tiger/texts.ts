import { defineTexts } from '#games/frame/texts.ts';
import english from '#public/games/locales/en-US/dragon-tiger.json';

export const t = defineTexts('dragon-tiger', english);
