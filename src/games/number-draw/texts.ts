import { defineTexts } from '#games/frame/texts.ts';
import english from '#public/games/locales/en-US/number-draw.json';

export const t = defineTexts('number-draw', english);

export const describeDraw = (drawn: readonly number[]): string =>
  t('drawn', { numbers: drawn.toSorted((one, other) => one - other).join(', ') });
