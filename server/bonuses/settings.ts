import { z } from 'zod';
import { bonusCodeInput } from '#contract/routes/bonuses.ts';

const offer = bonusCodeInput.omit({ Assignee: true }).extend({ IsListed: z.boolean().default(true) });
const offers = z.array(offer).max(100);

const WELCOME = offers.parse([
  { Code: 'WELCOME', Kind: 'deposit-match', Amount: '1000', IsFirstDepositOnly: true, WageringMultiple: 8 },
]);

const DEMO_OFFERS = offers.parse([
  { Code: 'KICKOFF', Kind: 'money', Amount: '10', WageringMultiple: 3, ValidDays: 14 },
  { Code: 'SPINS10', Kind: 'free-spins', Amount: '0.20', Spins: 10, ValidDays: 7 },
  { Code: 'FREEBET', Kind: 'free-bet', Amount: '5', ValidDays: 7 },
  { Code: 'RELOAD', Kind: 'deposit-match', Amount: '200', Percent: 50, MinDeposit: '20' },
  { Code: 'MATCHDAY', Kind: 'free-bet', Amount: '10', MinDeposit: '30', ValidDays: 14 },
]);

export const bonusSettings = z.strictObject({ offers: offers.optional() }).prefault({});

export function standingOffers(
  settings: z.output<typeof bonusSettings>,
  { demo, production }: { readonly demo: boolean; readonly production: boolean },
): z.output<typeof offers> {
  if (production) return settings.offers ?? [];

  return settings.offers ?? (demo ? [...WELCOME, ...DEMO_OFFERS] : WELCOME);
}
