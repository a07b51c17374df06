export const AUDIT_ACTIONS = [
  'match-suspended',
  'match-reopened',
  'market-suspended',
  'market-reopened',
  'market-settled',
  'market-resettled',
  'market-voided',
  'market-released',
  'bet-accepted',
  'bet-declined',
  'bet-offered',
  'withdrawal-approved',
  'withdrawal-held',
  'withdrawal-rejected',
  'document-viewed',
  'document-accepted',
  'document-declined',
  'document-failed',
  'player-messaged',
  'player-locked',
  'player-unlocked',
  'bonus-code-created',
  'bonus-code-ended',
  'account-created',
  'account-changed',
] as const;
export type AuditAction = (typeof AUDIT_ACTIONS)[number];

export type AuditDetails = Readonly<
  Partial<
    Record<
      | 'Id'
      | 'Match'
      | 'Market'
      | 'Results'
      | 'Amount'
      | 'Price'
      | 'File'
      | 'Subject'
      | 'Text'
      | 'Code'
      | 'Kind'
      | 'Role'
      | 'Reason',
      string | undefined
    >
  >
>;

export const LEDGER_CHECKS = ['transactions', 'currencies', 'balances', 'reserves', 'payments'] as const;
export type LedgerCheck = (typeof LEDGER_CHECKS)[number];

/** Those with open bets, in play, with settled bets, and suspended or settled by staff. */
export const MATCH_VIEWS = ['open', 'live', 'settled', 'overridden'] as const;
export type MatchView = (typeof MATCH_VIEWS)[number];

export const MAX_REASON_LENGTH = 500;
export const MAX_SUBJECT_LENGTH = 120;
export const MAX_MESSAGE_LENGTH = 4000;
