import { parseDecimal } from './decimal.ts';
import type { HouseRules, Limits } from './house-rules.ts';
import { CURRENCY_PLACES, type Currency, parseAmount } from './money.ts';
import { parseWrittenOdds } from './parse-odds.ts';

function limitFaults(code: string, limits: Limits): string[] {
  if (!Object.hasOwn(CURRENCY_PLACES, code)) return [`limits.${code} is not a known currency.`];

  const faults: string[] = [];
  let previousMinor = 0n;
  for (const name of ['minStake', 'maxStake', 'maxPayout'] as const) {
    const text = limits[name];
    if (text === null) continue;

    const amount = parseAmount(text, code as Currency);
    if (!amount.ok) faults.push(`limits.${code}.${name} is not an amount of ${code}.`);
    else if (amount.value < previousMinor)
      faults.push(`limits.${code}.${name} is below the limit before it.`);
    else previousMinor = amount.value;
  }

  return faults;
}

/** What is wrong with the values in an operator's rules, a sentence for each fault. */
export function checkHouseRules(rules: HouseRules): string[] {
  const faults = Object.entries(rules.limits).flatMap(([code, limits]) => limitFaults(code, limits));
  const demand = (holds: unknown, fault: string) => {
    if (!holds) faults.push(fault);
  };
  const demandPercent = (text: string, path: string) =>
    demand(parseDecimal(text) && Number(text) <= 100, `${path} is not a percentage from 0 to 100.`);

  demandPercent(rules.insuranceMarginPercent, 'insuranceMarginPercent');
  demandPercent(rules.cashoutMarginPercent, 'cashoutMarginPercent');

  const { minPrice, percentByWins } = rules.accumulatorBonus;
  demand(parseDecimal(minPrice), 'accumulatorBonus.minPrice is not a decimal price.');
  for (const [wins, percent] of Object.entries(percentByWins)) {
    demand(/^[1-9]\d?$/.test(wins), `accumulatorBonus.percentByWins.${wins} is not a number of wins.`);
    demandPercent(percent, `accumulatorBonus.percentByWins.${wins}`);
  }

  for (const [index, { points, prices }] of rules.teasers.entries()) {
    demand(prices.length > 0, `teasers.${index}.prices is empty.`);
    for (const price of prices) {
      demand(parseWrittenOdds(price).ok, `teasers.${index}.prices has "${price}", which is not a price.`);
    }
    for (const [sport, text] of Object.entries(points)) {
      demand(
        /^\d{1,3}(\.[05]0*)?$/.test(text),
        `teasers.${index}.points.${sport} is not whole or half points.`,
      );
    }
  }

  return faults;
}
