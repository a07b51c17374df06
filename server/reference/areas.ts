import { REFUSAL_STATUS, type RefusalName } from '#contract/refusals.ts';

export interface Area {
  readonly name: string;
  readonly summary: string;
  /** Of what follows `/api/`. */
  readonly paths: RegExp;
  /** What its commands may answer, besides the refusals of every route. */
  readonly refusals?: readonly RefusalName[];
  /** The same for its GETs. */
  readonly readRefusals?: readonly RefusalName[];
}

const BARRED = [
  'AccountLockedException',
  'NoPrivilegesException',
  'TimeOutActive',
  'SelfExcluded',
  'AccountClosed',
] as const;
const REPEATED = ['RequestIdReused', 'RequestWithdrawn'] as const;
const STAKING = [...BARRED, 'InsufficientBalanceException', 'LossLimitReached', 'StakeLimitReached'] as const;
const BONUSES = ['BonusUnavailable', 'BonusNeedsDeposit'] as const;
const ROUNDS = [
  ...STAKING,
  'GameSessionEnded',
  'FreeSpinUnavailable',
  'RoundNotFound',
  'RoundClosed',
] as const;
const BETTING_RULES = (Object.keys(REFUSAL_STATUS) as RefusalName[]).filter((name) =>
  name.endsWith('Exception'),
);

const CONTENT: Area = {
  name: 'content',
  summary: 'Slides, articles, languages and translations.',
  paths: /^(SlideShow|localization|blog|content)\//,
};

/** In the order of the reference. A route belongs to the first that matches it, or else to `content`. */
export const AREAS: readonly Area[] = [
  { name: 'site', summary: "The operator's public settings and house rules.", paths: /^admin\/config/ },
  {
    name: 'session',
    summary: 'Signing in, the current user and the balance.',
    paths: /^(auth\/log(in|out)|user\/(current|balance))$/,
    refusals: ['InvalidCredentials', 'LockedByStaff'],
  },
  { name: 'feed', summary: 'Matches and prices over HTTP. The hub is the live way.', paths: /^feed\// },
  {
    name: 'betting',
    summary: 'Quoting a slip, placing bets and reading tickets.',
    paths: /^(betslip|bets)\//,
    refusals: [
      ...STAKING,
      ...REPEATED,
      ...BETTING_RULES,
      'OddsChanged',
      'SelectionUnavailable',
      'FreeBetUnavailable',
      'OfferExpired',
      'OfferDeclined',
    ],
  },
  {
    name: 'cashout',
    summary: 'Offers on open tickets, and taking them.',
    paths: /^cashout\//,
    refusals: [...REPEATED, 'AccountLockedException', 'CashoutUnavailable', 'CashoutOfferChanged'],
  },
  { name: 'results', summary: 'Matches that are over.', paths: /^results\// },
  CONTENT,
  {
    name: 'account',
    summary: 'Registration, passwords, details, documents and the inbox.',
    paths: /^((auth|user|messages|demo)\/|settings\/(get|set|language)$)/,
    refusals: ['WrongPassword', 'UnderAge', 'RegistrationRefused', 'ResetLinkInvalid', 'MailUnavailable'],
  },
  {
    name: 'safer-gambling',
    summary: 'Limits, breaks and reality checks.',
    paths: /^saferGambling\//,
    refusals: ['WrongPassword', 'InvalidStakeException'],
  },
  {
    name: 'providers',
    summary: 'What game and payment providers call, with a signature. The page uses none of it.',
    paths: /^(wallet\/|payments\/callback)/,
    refusals: [
      ...ROUNDS,
      'InvalidSignature',
      'TransactionIdReused',
      'TransactionRolledBack',
      'CallbackMismatch',
    ],
  },
  {
    name: 'cashier',
    summary: 'Deposits, withdrawals, coins and transfers.',
    paths: /^(deposit|withdraw|payments|blockchain|x1|transfer)\//,
    refusals: [
      ...BARRED,
      ...REPEATED,
      ...BONUSES,
      'InsufficientBalanceException',
      'WrongPassword',
      'DepositLimitReached',
      'PaymentsUnavailable',
      'TooManyPayments',
      'TransferUnavailable',
      'BonusForfeitUnconfirmed',
    ],
    readRefusals: ['PaymentsUnavailable', 'NoPrivilegesException'],
  },
  { name: 'history', summary: 'The statement, and past bets, payments and rounds.', paths: /^profile\// },
  {
    name: 'bonuses',
    summary: 'Offers, bonuses, free bets and loyalty.',
    paths: /^(bonus|loyalty)\//,
    refusals: [...BARRED, ...REPEATED, ...BONUSES, 'WheelUnavailable'],
  },
  {
    name: 'casino',
    summary: 'Game lists, launches and jackpots.',
    paths: /^(\w*casino\w*|\w+internal|endorphina|habanero|goldenrace|mysteryjackpots)\//i,
    readRefusals: [...BARRED, 'NotSignedIn', 'GameUnavailable', 'ProviderUnavailable'],
  },
  {
    name: 'house-games',
    summary: "What the house games' frame calls, with its session's token.",
    paths: /^studio\//,
    refusals: [
      ...ROUNDS,
      'RequestIdReused',
      'InvalidStakeException',
      'RoundOutdated',
      'BetsClosed',
      'MoveTooLate',
      'TableFull',
      'WalletUnavailable',
    ],
  },
  {
    name: 'agents',
    summary: "An agent's accounts, terms and reports.",
    paths: /^agent\//,
    refusals: [
      'AccountLockedException',
      'LockedFromAbove',
      'LockedByStaff',
      'UnderAge',
      'RegistrationRefused',
    ],
  },
  {
    name: 'desk',
    summary: 'What staff see and decide.',
    paths: /^desk\//,
    refusals: [
      'AlreadyDecided',
      'ConflictOfInterest',
      'InvalidStakeException',
      'MinimumAllowedStakeException',
    ],
  },
];

export function areaOf(path: string): Area {
  return AREAS.find(({ paths }) => paths.test(path.slice('/api/'.length))) ?? CONTENT;
}
