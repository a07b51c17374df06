import { FIGURE_NAMES } from '#contract/agents.ts';
import type { AgentFigures, AgentReport, NamedAccount } from '#contract/routes/agents.ts';
import { type Currency, formatAmount } from '#core/money.ts';
import type { Rates } from '#server/database/agent-tables.ts';
import type { Sql } from '#server/database/database.ts';
import { type Activity, activityBelow } from './activity.ts';
import { TermsHistory } from './terms.ts';
import { type Place, SHOWN_NAME } from './tree.ts';

const WHOLE_RATE = 10_000n;

type Sums = Record<keyof AgentFigures, bigint>;

interface Wanted {
  readonly Year: number;
  readonly Month: number;
  readonly currency: Currency;
}

export async function monthlyReport(sql: Sql, { line, path }: Place, wanted: Wanted): Promise<AgentReport> {
  const { Year, Month, currency } = wanted;
  const agentId = line.at(-1) ?? 0;
  const branches: NamedAccount[] = await sql
    .selectFrom('agent_members')
    .innerJoin('users', 'users.id', 'user_id')
    .select(['users.id as Id', SHOWN_NAME.as('UserName'), 'user_type as UserType'])
    .where('parent_id', '=', agentId)
    .orderBy('user_name')
    .execute();
  const history = await TermsHistory.load(sql, [...line, ...branches.map(({ Id }) => Id)]);

  const dayCount = new Date(Date.UTC(Year, Month, 0)).getUTCDate();
  const midnights = Array.from({ length: dayCount + 1 }, (_, day) => Date.UTC(Year, Month - 1, day + 1));
  const boundaries = cutAt(midnights, history.moments);
  const activity = await activityBelow(sql, agentId, boundaries);

  const byBranch = new Map<number, Sums[]>();
  const byDay = Array.from({ length: dayCount }, (): Sums[] => []);
  for (const part of activity.filter((each) => each.currency === currency)) {
    const at = boundaries[part.span - 1] as Date;
    const sums = sumsOf(part, history.ratesOf(line, at), history.ratesOf([...line, part.branchId], at));

    byBranch.set(part.branchId, [...(byBranch.get(part.branchId) ?? []), sums]);
    byDay[at.getUTCDate() - 1]?.push(sums);
  }

  const rows = branches.flatMap((branch) => {
    const parts = byBranch.get(branch.Id);
    return parts ? [{ branch, sums: rounded(total(parts)) }] : [];
  });
  const show = (sums: Sums): AgentFigures => eachFigure((name) => formatAmount(sums[name], currency));

  return {
    Path: path,
    Currency: currency,
    Currencies: [...new Set([currency, ...activity.map((part) => part.currency)])].sort(),
    Rows: rows.map(({ branch, sums }) => ({ ...branch, ...show(sums) })),
    Total: show(total(rows.map(({ sums }) => sums))),
    Days: byDay.map((parts, index) => {
      const { Turnover, Net } = show(total(parts));
      return { Day: index + 1, Turnover, Net };
    }),
  };
}

/** Spans within which neither the day nor anybody's terms change. */
function cutAt(midnights: readonly number[], changes: readonly Date[]): Date[] {
  const [first = 0, last = 0] = [midnights[0], midnights.at(-1)];
  const inside = changes.map(Number).filter((time) => time > first && time < last);

  return [...new Set([...midnights, ...inside])].sort((a, b) => a - b).map((time) => new Date(time));
}

/** The three shares stay multiplied by `WHOLE_RATE` until their row is rounded. */
function sumsOf(part: Activity, agent: Rates, branch: Rates): Sums {
  const [Turnover, Staked, Paid, Bonuses] = [
    BigInt(part.turnover),
    BigInt(part.staked),
    BigInt(part.paid),
    BigInt(part.bonuses),
  ];
  const Net = Staked - Paid - Bonuses;
  const { commission, position, rebate } = part.isOwnPlay
    ? { commission: agent.AgentCommission, position: agent.PositionTaking, rebate: branch.Rebate }
    : {
        commission: agent.SubAgentCommission,
        position: agent.PositionTaking - branch.PositionTaking,
        rebate: 0,
      };

  return {
    ...{ Turnover, Staked, Paid, Bonuses, Net },
    Commission: Turnover * BigInt(commission),
    Position: Net * BigInt(position),
    Rebate: Turnover * BigInt(rebate),
    Earnings: 0n,
  };
}

function rounded(sums: Sums): Sums {
  const Commission = sums.Commission / WHOLE_RATE;
  const Position = sums.Position / WHOLE_RATE;
  const Rebate = sums.Rebate / WHOLE_RATE;

  return { ...sums, Commission, Position, Rebate, Earnings: Commission + Position - Rebate };
}

function total(parts: readonly Sums[]): Sums {
  return eachFigure((name) => parts.reduce((sum, part) => sum + part[name], 0n));
}

function eachFigure<Value>(valueFor: (name: keyof Sums) => Value): Record<keyof Sums, Value> {
  return Object.fromEntries(FIGURE_NAMES.map((name) => [name, valueFor(name)])) as Record<keyof Sums, Value>;
}
