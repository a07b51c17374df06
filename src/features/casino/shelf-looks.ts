import {
  Cherry,
  CircleDot,
  Club,
  Diamond,
  Dice5,
  Dices,
  Flag,
  Flame,
  Gamepad2,
  Grid3x3,
  Heart,
  History,
  LayoutGrid,
  type LucideIcon,
  MonitorPlay,
  Radio,
  Rocket,
  Spade,
  Sparkles,
  Star,
  Swords,
  Ticket,
  TrendingUp,
} from 'lucide-react';
import { t } from '#client/i18n.ts';
import type { Shelf } from '#contract/casino-shelves.ts';

const ICONS: Record<Shelf['name'], LucideIcon> = {
  all: LayoutGrid,
  slots: Cherry,
  crash: Rocket,
  card: Club,
  roulette: CircleDot,
  blackjack: Spade,
  baccarat: Diamond,
  dragon_tiger: Flame,
  war: Swords,
  sic_bo: Dices,
  craps: Dice5,
  poker: Club,
  video_poker: MonitorPlay,
  lottery: Ticket,
  bingo: Grid3x3,
  virtual: Flag,
  casual: Gamepad2,
  'top-games': Star,
  popular: TrendingUp,
  special: Sparkles,
  recent: History,
  favorites: Heart,
};

export function shelfIcon({ isLive, name }: Shelf): LucideIcon {
  return isLive && name === 'all' ? Radio : ICONS[name];
}

export function shelfTitle({ isLive, name }: Shelf): string {
  const title = t(`casino.shelf.${name}`);
  if (!isLive) return title;

  return name === 'all' ? t('nav.liveCasino') : t('casino.liveShelf', { title });
}
