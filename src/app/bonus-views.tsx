import type { ReactElement } from 'react';
import { features } from '#client/operator.ts';
import { BonusesTab } from '#features/bonuses/bonuses-tab.tsx';
import { PromotionsPage } from '#features/bonuses/promotions-page.tsx';
import { LoyaltyCard } from '#features/loyalty/loyalty-card.tsx';

export function BonusesWithLoyalty(): ReactElement {
  return <BonusesTab>{features.loyalty && <LoyaltyCard />}</BonusesTab>;
}

export function PromotionsWithLoyalty(): ReactElement {
  return <PromotionsPage>{features.loyalty && <LoyaltyCard />}</PromotionsPage>;
}
