import type { CommandReply } from '#client/commands.ts';
import { showNotices } from '#client/notices.ts';
import { currentUser } from '#client/session.ts';

/** The ticket may no longer be on the screen when its cashout is refused. The hub reports only delayed ones. */
export function announceRefusedCashout({ command, answer }: CommandReply): void {
  const user = currentUser();
  if (answer.ok || !user) return;

  const BetId = Number(command.subject.split(':')[1]);
  const { Name } = answer.reason;
  showNotices([
    {
      Kind: 'cashout-declined',
      BetId,
      Amount: '0',
      Currency: user.Currency,
      ...(Name !== 'NoAnswer' && { Reason: Name }),
    },
  ]);
}
