import type { z } from 'zod';
import { accessRoutes } from './access.ts';
import { agentRoutes } from './agents.ts';
import { betslipRoutes } from './betslip.ts';
import { bonusRoutes } from './bonuses.ts';
import { cashierRoutes } from './cashier.ts';
import { cashoutRoutes } from './cashout.ts';
import { casinoRoutes } from './casino.ts';
import { jackpotRoutes } from './casino-jackpots.ts';
import { contentRoutes } from './content.ts';
import { deskRoutes } from './desk.ts';
import { feedRoutes } from './feed.ts';
import { historyRoutes } from './history.ts';
import { localizationRoutes } from './localization.ts';
import { loyaltyRoutes } from './loyalty.ts';
import { messageRoutes } from './messages.ts';
import { profileRoutes } from './profile.ts';
import { resultRoutes } from './results.ts';
import { saferGamblingRoutes } from './safer-gambling.ts';
import { settingsRoutes } from './settings.ts';
import { siteRoutes } from './site.ts';
import { ticketRoutes } from './tickets.ts';
import { userRoutes } from './user.ts';

export const ROUTES = {
  ...siteRoutes,
  ...localizationRoutes,
  ...contentRoutes,
  ...settingsRoutes,
  ...userRoutes,
  ...accessRoutes,
  ...profileRoutes,
  ...agentRoutes,
  ...messageRoutes,
  ...feedRoutes,
  ...resultRoutes,
  ...betslipRoutes,
  ...ticketRoutes,
  ...cashoutRoutes,
  ...saferGamblingRoutes,
  ...cashierRoutes,
  ...bonusRoutes,
  ...loyaltyRoutes,
  ...historyRoutes,
  ...casinoRoutes,
  ...jackpotRoutes,
  ...deskRoutes,
};

export type RouteKey = keyof typeof ROUTES;
export type RouteInput<Key extends RouteKey> = z.input<(typeof ROUTES)[Key]['input']>;
export type RouteOutput<Key extends RouteKey> = z.output<(typeof ROUTES)[Key]['output']>;
