import { parseArgs } from 'node:util';
import { UserType } from '#contract/users.ts';
import { CURRENCY_PLACES, type Currency } from '#core/money.ts';
import type { Sql } from '#server/database/database.ts';
import { migrate } from '#server/database/migrate.ts';
import { type AccountChanges, changeAccount, createAccount, findAccount } from '#server/desk/operator.ts';
import { UserError } from '#server/user-error.ts';
import { DATA_USAGE, withDatabase } from './open-database.ts';

export const USER_USAGE = `Usage: pitchside user NAME [options]

Shows or changes the role of the account with this user name or email.
Servers may keep running on PostgreSQL. On the embedded database, stop the server first.

  --staff yes|no    Whether it may use the desk
  --type TYPE       ${Object.keys(UserType).join(', ')}
  --play-money N    Adds to the balance of a DEMO_USER
  --create          Makes the account, with NAME as its email, and prints its password
  --currency CODE   Of a new account (EUR)
  ${DATA_USAGE}`;

interface UserOptions extends AccountChanges {
  readonly name: string;
  /** Null unless the account is to be made. */
  readonly newCurrency: Currency | null;
  readonly dataFolder: string;
}

const CURRENCIES = Object.fromEntries(Object.keys(CURRENCY_PLACES).map((code) => [code, code as Currency]));

export async function user(args: string[]): Promise<number> {
  const options = parseUserOptions(args);

  await withDatabase(
    { dataFolder: options.dataFolder, mayCreate: options.newCurrency !== null },
    async (sql) => {
      await migrate(sql);
      await manageUser(sql, options, console.log);
    },
  );
  return 0;
}

export async function manageUser(
  sql: Sql,
  options: UserOptions,
  print: (line: string) => void,
): Promise<void> {
  const { name, newCurrency } = options;
  if (newCurrency) print(`Password, shown only now: ${await createAccount(sql, name, newCurrency)}`);

  const { id, user_name } = await findAccount(sql, name);
  print(`${user_name} (#${id}): ${await changeAccount(sql, id, options)}`);
}

export function parseUserOptions(args: string[]): UserOptions {
  const text = { type: 'string' } as const;
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      staff: text,
      type: text,
      'play-money': text,
      currency: text,
      data: text,
      create: { type: 'boolean' },
    },
  });

  const [name] = positionals;
  if (name === undefined || positionals.length > 1)
    throw new UserError('Name one account, by its user name or email.');
  if (values.currency !== undefined && !values.create) throw new UserError('--currency goes with --create.');

  return {
    name,
    isStaff: choose('staff', values.staff, { yes: true, no: false }),
    userType: choose('type', values.type, UserType),
    playMoney: values['play-money'],
    newCurrency: values.create ? (choose('currency', values.currency, CURRENCIES) ?? 'EUR') : null,
    dataFolder: values.data || '.pitchside',
  };
}

function choose<Value>(
  flag: string,
  typed: string | undefined,
  choices: Readonly<Record<string, Value>>,
): Value | undefined {
  if (typed === undefined) return undefined;

  const names = Object.keys(choices);
  const name = names.find((known) => known.toLowerCase() === typed.toLowerCase().replaceAll('-', '_'));
  if (name === undefined) throw new UserError(`--${flag} takes one of ${names.join(', ')}, not "${typed}".`);

  return choices[name];
}
