/** Every refusal's name, with its HTTP status. docs/api.md gives the causes. */
export const REFUSAL_STATUS = {
  InvalidInput: 400,
  InvalidCredentials: 401,
  NotSignedIn: 401,
  ForeignOrigin: 403,
  NotFound: 404,
  RequestIdReused: 409,
  RequestWithdrawn: 409,
  RequestTooLarge: 413,

  WrongPassword: 403,
  TooManyAttempts: 429,
  UnderAge: 422,
  RegistrationRefused: 409,
  ResetLinkInvalid: 410,
  MailUnavailable: 409,

  DepositLimitReached: 422,
  LossLimitReached: 422,
  StakeLimitReached: 422,
  TimeOutActive: 403,
  SelfExcluded: 403,
  AccountClosed: 403,

  InvalidSignature: 401,
  CallbackMismatch: 409,
  PaymentsUnavailable: 409,
  TooManyPayments: 409,
  TransferUnavailable: 409,

  GameUnavailable: 403,
  ProviderUnavailable: 424,
  GameSessionEnded: 401,
  TransactionIdReused: 409,
  TransactionRolledBack: 409,
  RoundNotFound: 404,
  RoundClosed: 409,
  FreeSpinUnavailable: 409,
  RoundOutdated: 409,
  BetsClosed: 409,
  MoveTooLate: 409,
  TableFull: 409,
  WalletUnavailable: 424,

  BonusUnavailable: 409,
  BonusNeedsDeposit: 409,
  BonusForfeitUnconfirmed: 409,
  WheelUnavailable: 409,

  AlreadyDecided: 409,
  ConflictOfInterest: 403,
  LockedByStaff: 403,
  LockedFromAbove: 403,

  OddsChanged: 409,
  SelectionUnavailable: 409,
  FreeBetUnavailable: 409,
  OfferExpired: 409,
  OfferDeclined: 409,
  TraderDeclined: 409,
  ReferralExpired: 409,
  CashoutUnavailable: 409,
  CashoutOfferChanged: 409,

  AccountLockedException: 403,
  DifferentMarketsSourcesException: 422,
  DifferentSelectionsSourcesException: 422,
  IncompatibleBetTypesException: 422,
  IncompatibleSelectionsException: 422,
  InsufficientBalanceException: 422,
  InvalidBetCombinationException: 422,
  InvalidLayOptionException: 422,
  InvalidMarketsCombinationException: 422,
  InvalidOutrightsCombinationException: 422,
  InvalidStakeException: 422,
  LineAlreadyAddedException: 422,
  LineBettingLimitReachedException: 422,
  MarketBettingLimitReachedException: 422,
  MaximumAllowedSelectionsExceededException: 422,
  MinimumAllowedStakeException: 422,
  MinimumSelectionsRequiredException: 422,
  NoPrivilegesException: 403,
  OutdatedBalanceException: 409,
  PlaceBetInProgressException: 409,
  TermsAndConditionsValidationException: 409,
} as const;

export type RefusalName = keyof typeof REFUSAL_STATUS;

/** The body of every 4xx answer. */
export interface Refusal {
  readonly Name: RefusalName;
  /** In English, for people. Programs go by the name. */
  readonly Message: string;
  /** The input field at fault. */
  readonly Field?: string;
  /** The selections at fault. */
  readonly OddIDs?: readonly number[];
  /** The amount or count that was not kept to. */
  readonly Limit?: string;
}

/** A rate limit refuses a request unread, so it says nothing of an earlier copy that got no answer. */
export function leavesUnanswered(failureName: string, isRepeat: boolean): boolean {
  return failureName === 'NoAnswer' || (isRepeat && failureName === 'TooManyAttempts');
}
