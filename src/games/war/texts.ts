import { defineTexts } from '#games/frame/texts.ts';
import english from '#public/games/locales/en-US/war.json';

export const t = defineTexts('war', english);
