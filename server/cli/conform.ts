import { parseArgs } from 'node:util';
import { HUB_PATH } from '#contract/hub.ts';
import { type ConformOptions, checkBackend } from '#server/conform/conform.ts';
import { reportText } from '#server/conform/report.ts';
import { UserError } from '#server/user-error.ts';

export const CONFORM_USAGE = `Usage: pitchside conform URL [options]

Checks the backend at URL and its hub against the contract, and reports by area. Without --bet it only reads.

  --hub URL         The hub, if it is not at URL/hub
  --user NAME       Signs in as this account, with the password in PITCHSIDE_PASSWORD
  --password TEXT   In place of the variable; other users of the machine can see it
  --bet             Places one bet at the least stake, and sends it again to see that money moves once
  --timeout S       How many seconds to wait for each answer (10)
  --json            Print every check as JSON

The exit status is 0 if no check failed, 2 if one did, and 1 if the checks could not run.`;

const MAX_TIMEOUT_S = 600;

export async function conform(args: string[], print: (text: string) => void = console.log): Promise<number> {
  const { isJson, ...options } = parseConformOptions(args);
  const report = await checkBackend(options);
  print(isJson ? JSON.stringify(report) : reportText(report));

  return report.isConforming ? 0 : 2;
}

function parseConformOptions(args: string[]): ConformOptions & { isJson: boolean } {
  const [text, flag] = [{ type: 'string' }, { type: 'boolean' }] as const;
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { hub: text, user: text, password: text, timeout: text, bet: flag, json: flag },
  });

  const [address] = positionals;
  if (address === undefined || positionals.length > 1)
    throw new UserError('Name one backend, such as http://localhost:3000.');

  const { user: UserName, password: Password = process.env.PITCHSIDE_PASSWORD } = values;
  if (UserName && !Password) throw new UserError('--user needs PITCHSIDE_PASSWORD or --password.');
  if (!UserName && (values.bet || values.password)) throw new UserError('--bet and --password need --user.');

  const seconds = Number(values.timeout ?? 10);
  if (!(seconds > 0 && seconds <= MAX_TIMEOUT_S))
    throw new UserError(
      `--timeout takes seconds, above 0 and up to ${MAX_TIMEOUT_S}, not "${values.timeout}".`,
    );

  const { origin, pathname } = readAddress(address);
  const url = origin + pathname.replace(/(\/api)?\/*$/, '');

  return {
    url,
    hubUrl: values.hub ? readAddress(values.hub.replace(/^ws(?=s?:)/i, 'http')).href : url + HUB_PATH,
    credentials: UserName && Password ? { UserName, Password } : null,
    mayBet: values.bet ?? false,
    timeoutMs: Math.ceil(seconds * 1000),
    isJson: values.json ?? false,
  };
}

function readAddress(typed: string): URL {
  if (!/^\s*https?:\/\//i.test(typed) || !URL.canParse(typed))
    throw new UserError(`"${typed}" is not an HTTP address, such as http://localhost:3000.`);

  const address = new URL(typed);
  if (address.username || address.password)
    throw new UserError('Give the account with --user, not in the address.');

  address.hash = '';
  return address;
}
