import { colourOf, type OutsideSpot, ROULETTE_SPOTS } from '#core/games/roulette.ts';
import { defineTexts } from '#games/frame/texts.ts';
import english from '#public/games/locales/en-US/roulette.json';

export const t = defineTexts('roulette', english);

export const isOutside = (spot: string): spot is OutsideSpot => spot in english.outside;

export function describePocket(pocket: number): string {
  return t(`pocket.${colourOf(pocket)}`, { number: pocket });
}

export function spotName(spot: string): string {
  if (isOutside(spot)) return t(`outside.${spot}`);

  const numbers = ROULETTE_SPOTS.get(spot) ?? [];
  const kind = numbers.length as 1 | 2 | 3 | 4 | 6;
  return kind === 1 ? describePocket(Number(spot)) : `${t(`inside.${kind}`)} ${numbers.join(', ')}`;
}
