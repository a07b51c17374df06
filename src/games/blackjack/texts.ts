import { defineTexts } from '#games/frame/texts.ts';
import english from '#public/games/locales/en-US/blackjack.json';

export const t = defineTexts('blackjack', english);
