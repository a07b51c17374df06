import { randomUUID } from 'node:crypto';
import { TicketStatus } from '#contract/tickets.ts';
import { BetType } from '#core/bet-type.ts';
import { parseScaled } from '#core/decimal.ts';
import { CURRENCY_PLACES, type Currency, formatAmount } from '#core/money.ts';
import { OddsChangePolicy } from '#core/odds-change.ts';
import type { Backend } from './backend.ts';
import type { Pick } from './hub-checks.ts';
import { demand, Fault, type Findings } from './report.ts';

const PLACE = 'POST /api/betslip/placeBet';

function minorOf(text: string, currency: Currency): bigint {
  const minor = parseScaled(text.replace(/^-/, ''), CURRENCY_PLACES[currency]);
  demand(typeof minor === 'bigint', `"${text}" is not an amount of ${currency}`);

  return text.startsWith('-') ? -minor : minor;
}

/** Places one single at the least stake, and sends it again. */
export async function checkBet(findings: Findings, backend: Backend, picks: readonly Pick[]): Promise<void> {
  const check = <Value>(name: string, run: () => Promise<Value>) => findings.check('betting', name, run);

  const placed = await check('the smallest bet is taken', async () => {
    const { TotalBalance, Currency } = await backend.call('GET /api/user/balance');
    const { HouseRules } = await backend.call('GET /api/admin/config/get');
    const stakeMinor = minorOf(HouseRules.limits[Currency]?.minStake ?? '0', Currency) || 1n;

    const OddIDs = picks.map(({ odd }) => odd.ID);
    const { Selections } = await backend.call('POST /api/betslip/getSelectionsStatus', { OddIDs });
    const open = Selections.find(({ Availability }) => Availability === 'open');
    demand(open, 'no selection of the hub is open, so nothing could be bet');

    const bet = {
      RequestId: randomUUID(),
      BetType: BetType.SINGLE,
      Stake: formatAmount(stakeMinor, Currency),
      OddsChangePolicy: OddsChangePolicy.ACCEPT_ANY_ODDS,
      Selections: [{ OddID: open.OddID, Value: open.Value }],
    };
    const { Id } = await backend.call(PLACE, bet);
    return { bet, Id, stakeMinor, Currency, beforeMinor: minorOf(TotalBalance, Currency) };
  });
  if (!placed) return;

  const { bet, Id, stakeMinor, Currency, beforeMinor } = placed;
  const { RequestId } = bet;

  await check('the same RequestId gives the same ticket', async () => {
    const again = await backend.call(PLACE, bet);
    demand(again.Id === Id, `ticket ${Id} came first, and then ${again.Id}`);
  });
  await check('a RequestId with other content is refused', () =>
    // The stake stays the least, in case the backend takes it.
    backend.expectRefusal(
      PLACE,
      { ...bet, Selections: [{ ...bet.Selections[0], Value: '999.00' }] },
      'RequestIdReused',
    ),
  );
  await check('the ticket is found by its RequestId, and listed', async () => {
    demand((await backend.call('GET /api/betslip/status', { RequestId })).Id === Id, 'another ticket came');
    const { Items } = await backend.call('GET /api/bets/list');
    demand(
      Items.some((ticket) => ticket.Id === Id),
      `ticket ${Id} is not among the latest`,
    );
  });
  await check('the stake moves once', async () => {
    const { TotalBalance } = await backend.call('GET /api/user/balance');
    const { Status, Tickets } = await backend.call('GET /api/betslip/status', { RequestId });
    if (Status === TicketStatus.DECLINED || Tickets[0]?.SettledAt)
      throw new Fault('the bet ended before the balance was read', 'skipped');

    const takenMinor = beforeMinor - minorOf(TotalBalance, Currency);
    demand(
      takenMinor === stakeMinor,
      `the balance fell by ${formatAmount(takenMinor, Currency)}, not ${bet.Stake}`,
    );
  });
}
