import { type Dice, isTriple, type SicBoBet, totalOfDice } from '#core/games/sic-bo.ts';
import { defineTexts } from '#games/frame/texts.ts';
import english from '#public/games/locales/en-US/sic-bo.json';

export const t = defineTexts('sic-bo', english);

export function betName({ kind, numbers: [number = 0, other = 0] }: SicBoBet): string {
  return t(`bet.${kind}`, { number, other });
}

export function describeDice(dice: Dice): string {
  const total = totalOfDice(dice);
  const size = total > 10 ? 'big' : 'small';

  return t(`roll.${isTriple(dice) ? 'triple' : size}`, { dice: dice.join(', '), total });
}
