import { minorOf } from '#client/format.ts';
import type { Ticket } from '#contract/routes/tickets.ts';
import { TicketStatus } from '#contract/tickets.ts';
import { BetType } from '#core/bet-type.ts';
import { isVoid } from '#core/leg.ts';
import type { SlipTab } from '#core/slip.ts';
import type { Tone } from '#ui/states.tsx';

/** A ticket's status and result in one word. */
export const STANDING_TONES = {
  referred: 'warning',
  offer: 'warning',
  delayed: 'warning',
  declined: 'neutral',
  open: 'neutral',
  'cashing-out': 'warning',
  'cashed-out': 'good',
  won: 'good',
  returned: 'neutral',
  lost: 'bad',
} as const satisfies Record<string, Tone>;

type Standing = keyof typeof STANDING_TONES;

const BY_STATUS: Partial<Record<TicketStatus, Standing>> = {
  [TicketStatus.PENDING]: 'referred',
  [TicketStatus.NEW_OFFER]: 'offer',
  [TicketStatus.DELAYED]: 'delayed',
  [TicketStatus.DECLINED]: 'declined',
  [TicketStatus.DELAYED_CASHOUT]: 'cashing-out',
};

export function standingOf({
  Status,
  RunningStake,
  Payout,
  IsFreeBet,
  Insurance,
  Currency,
  Selections,
}: Ticket): Standing {
  const runningMinor = minorOf(RunningStake, Currency);
  const standing = BY_STATUS[Status] ?? (runningMinor === 0n ? 'cashed-out' : null);
  if (standing) return standing;
  if (Payout === null) return 'open';

  const costMinor = IsFreeBet ? 0n : runningMinor + minorOf(Insurance?.Premium ?? '0', Currency);
  const payoutMinor = minorOf(Payout, Currency);
  if (payoutMinor > costMinor) return 'won';
  // A void free bet pays nothing, but its token comes back.
  return payoutMinor > 0n || Selections.every((leg) => isVoid(leg.Result)) ? 'returned' : 'lost';
}

const DECISION_POLL_MS = 2000;

/** The hub pushes each decision, but a waiting player must get it even while the hub is down. */
export function decisionPolling(tickets: readonly Ticket[] = []): number | false {
  const isWaiting = tickets.some(
    ({ Status }) => Status !== TicketStatus.ACCEPTED && Status !== TicketStatus.DECLINED,
  );

  return isWaiting && DECISION_POLL_MS;
}

const TABS: Record<BetType, SlipTab> = {
  [BetType.SINGLE]: 'single',
  [BetType.MULTIPLE_SINGLES]: 'single',
  [BetType.COMBO]: 'combo',
  [BetType.SYSTEM]: 'system',
  [BetType.IFBET]: 'ifbet',
  [BetType.REVERSEBET]: 'reversebet',
  [BetType.TEASER]: 'teaser',
};

export function tabOf(ticket: Ticket): SlipTab {
  return TABS[ticket.BetType];
}
