import { defineTexts } from '#games/frame/texts.ts';
import english from '#public/games/locales/en-US/video-poker.json';

export const t = defineTexts('video-poker', english);
