import type { Bets, Table } from '#core/games/rules.ts';
import { findStakeProblem, type StakeProblem } from '#core/games/stakes.ts';
import { type Currency, formatAmount, parseAmount } from '#core/money.ts';
import { succeed } from '#core/outcome.ts';
import { type Answer, refuse } from '#server/refusal.ts';

/** Reads the stakes that a frame sent, and holds them to the table's spots and limits. */
export function readBets(
  table: Table,
  sent: Readonly<Record<string, string>>,
  currency: Currency,
): Answer<Bets> {
  const stakes: [string, bigint][] = [];
  for (const [spot, text] of Object.entries(sent)) {
    const stake = parseAmount(text, currency);
    if (!stake.ok) return refuse('InvalidStakeException', `"${text}" is not an amount of ${currency}.`);

    stakes.push([spot, stake.value]);
  }

  const bets = Object.fromEntries(stakes);
  const problem = findStakeProblem(table, bets, currency);
  return problem ? refuseStake(problem, currency) : succeed(bets);
}

function refuseStake(problem: StakeProblem, currency: Currency): Answer<never> {
  if (problem.kind === 'empty') return refuse('InvalidStakeException', 'Put a stake on at least one spot.');
  if (problem.kind === 'several-spots')
    return refuse('InvalidStakeException', 'This game takes a stake on one spot only.');
  if (problem.kind === 'no-such-spot')
    return refuse('InvalidStakeException', `This game has no spot "${problem.spot}".`);

  const Limit = formatAmount(problem.limit, currency);
  if (problem.kind === 'over-table-limit')
    return refuse('InvalidStakeException', `A round takes ${Limit} ${currency} at most.`, { Limit });

  const rule = problem.kind === 'off-unit' ? 'a multiple of' : 'at most';
  return refuse('InvalidStakeException', `A stake on "${problem.spot}" is ${rule} ${Limit} ${currency}.`, {
    Limit,
  });
}
