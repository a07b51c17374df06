import {
  Baseball,
  Basketball,
  Football,
  FootballHelmet,
  GolfBall,
  IceHockey,
  type LucideIcon,
  TableTennis,
  TennisBall,
  Trophy,
  Volleyball,
} from 'lucide-react';
import type { ReactElement } from 'react';

const ICONS: Readonly<Record<string, LucideIcon>> = {
  soccer: Football,
  tennis: TennisBall,
  basketball: Basketball,
  'american-football': FootballHelmet,
  'ice-hockey': IceHockey,
  baseball: Baseball,
  volleyball: Volleyball,
  'table-tennis': TableTennis,
  golf: GolfBall,
};

export function SportIcon({ alias }: { readonly alias: string }): ReactElement {
  const Icon = ICONS[alias] ?? Trophy;

  return <Icon size={18} aria-hidden />;
}
