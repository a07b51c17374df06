import { defineTexts } from '#games/frame/texts.ts';
import english from '#public/games/locales/en-US/slot.json';

export const t = defineTexts('slot', english);
