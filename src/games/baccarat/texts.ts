import { type Coup, countPoints, coupWinner } from '#core/games/baccarat.ts';
import { defineTexts } from '#games/frame/texts.ts';
import english from '#public/games/locales/en-US/baccarat.json';

export const t = defineTexts('baccarat', english);

export function describeCoup(coup: Coup): string {
  return t(`winner.${coupWinner(coup)}`, {
    player: countPoints(coup.player),
    banker: countPoints(coup.banker),
  });
}
