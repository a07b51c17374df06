import { Basketball, Football, GolfBall, type LucideIcon, TennisBall, Trophy } from 'lucide-react';
import type { ReactElement } from 'react';

const ICONS: Readonly<Record<string, LucideIcon>> = {
  soccer: Football,
  tennis: TennisBall,
  basketball: Basketball,
  golf: GolfBall,
};

export function SportIcon({ alias }: { readonly alias: string }): ReactElement {
  const Icon = ICONS[alias] ?? Trophy;

  return <Icon size={18} aria-hidden />;
}
