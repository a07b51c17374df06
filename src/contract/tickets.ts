export const TicketStatus = {
  PENDING: 0,
  ACCEPTED: 1,
  DECLINED: 2,
  NEW_OFFER: 3,
  DELAYED: 4,
  DELAYED_CASHOUT: 5,
} as const;
export type TicketStatus = (typeof TicketStatus)[keyof typeof TicketStatus];
