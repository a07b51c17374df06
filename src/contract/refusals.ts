/** Every refusal's name, with its HTTP status. */
export const REFUSAL_STATUS = {
  InvalidInput: 400,
  InvalidCredentials: 401,
  NotSignedIn: 401,
  ForeignOrigin: 403,
  NotFound: 404,
  RequestIdReused: 409,
  RequestWithdrawn: 409,
  RequestTooLarge: 413,

  OddsChanged: 409,
  SelectionUnavailable: 409,
  AccountLockedException: 403,
  InsufficientBalanceException: 422,
  InvalidBetCombinationException: 422,
  InvalidStakeException: 422,
  MaximumAllowedSelectionsExceededException: 422,
  MinimumAllowedStakeException: 422,
  MinimumSelectionsRequiredException: 422,
  LineBettingLimitReachedException: 422,
} as const;

export type RefusalName = keyof typeof REFUSAL_STATUS;

/** The body of every 4xx answer. */
export interface Refusal {
  readonly Name: RefusalName;
  /** In English, for people. Programs go by the name. */
  readonly Message: string;
  /** The selections at fault. */
  readonly OddIDs?: readonly number[];
  /** The amount or count that was not kept to. */
  readonly Limit?: string;
}
