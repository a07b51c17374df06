import { Pause, Play } from 'lucide-react';
import type { ReactElement } from 'react';
import { t } from '#client/i18n.ts';
import { Action } from './action.tsx';
import { send } from './requests.ts';

interface SuspendButtonProps {
  readonly target: { readonly MatchID: number; readonly MarketID?: number };
  readonly isSuspended: boolean;
  readonly variant?: 'quiet';
}

export function SuspendButton({ target, isSuspended, variant }: SuspendButtonProps): ReactElement {
  const Icon = isSuspended ? Play : Pause;

  return (
    <Action
      variant={variant}
      run={() => send('POST /api/desk/markets/suspend', { ...target, IsSuspended: !isSuspended })}
    >
      <Icon size={14} aria-hidden />
      {t(`desk.${target.MarketID ? 'market' : 'match'}.${isSuspended ? 'reopen' : 'suspend'}`)}
    </Action>
  );
}
