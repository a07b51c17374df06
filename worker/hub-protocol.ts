import { type HubMessage, type ILogger, JsonHubProtocol, MessageType } from '@microsoft/signalr';
import type { Batch } from '#contract/hub.ts';
import type { Meter } from './diagnostics/meter.ts';
import { PriceScanner } from './price-scanner.ts';

/** No hub sends this: it is how a run of price batches reaches the worker, at the cost of one invocation. */
export const PRICE_RUN = 'PriceRun';

const RECORD_END = '\x1e';

/** The fields that the contract allows to be null. It wants any other left out. */
const NULLABLE = new Set(['HomeTeamName', 'AwayTeamName', 'Lock', 'Outcome', 'SpecialBetValue']);

/** SignalR's JSON protocol, which is quicker on prices, counts what it reads, and accepts .NET's default spelling. */
export class FeedProtocol extends JsonHubProtocol {
  readonly #meter: Pick<Meter, 'noteFrame'>;

  constructor(meter: Pick<Meter, 'noteFrame'>) {
    super();
    this.#meter = meter;
  }

  override parseMessages(input: string, logger: ILogger): HubMessage[] {
    // The stock parser refuses a binary frame, which would otherwise pass for an empty one.
    if (typeof input !== 'string') return super.parseMessages(input, logger);

    const scanner = new PriceScanner(input);
    const messages: HubMessage[] = [];
    let run: Batch[] | null = null;
    let count = 0;

    for (; scanner.position < input.length; count += 1) {
      const batch = scanner.next();
      if (batch) {
        if (!run) {
          run = [];
          messages.push({ type: MessageType.Invocation, target: PRICE_RUN, arguments: [run] });
        }
        run.push(batch);
      } else {
        const end = input.indexOf(RECORD_END, scanner.position) + 1 || input.length;
        messages.push(...this.#parseRecord(input.slice(scanner.position, end), logger));
        scanner.position = end;
        run = null;
      }
    }

    this.#meter.noteFrame(input.length, count);
    return messages;
  }

  #parseRecord(record: string, logger: ILogger): HubMessage[] {
    const messages = super.parseMessages(record, logger);

    for (const message of messages) {
      if (message.type !== MessageType.Invocation) continue;
      const parameters: unknown[] = message.arguments;

      // Most messages have four arguments, none of them an object.
      if (parameters?.length > 4) respellEvents(parameters);
      else if (parameters?.length === 1) parameters[0] = respell(parameters[0], capitalise);
    }
    return messages;
  }
}

function respellEvents(parameters: unknown[]): void {
  const last = parameters.length - 1;
  const events = parameters[last];

  if (events === null) parameters.pop();
  else if (Array.isArray(events) && events[0]?.kind !== undefined)
    parameters[last] = respell(events, feedName);
}

/** Undoes .NET's camel case, and drops the nulls that it writes for absent values. */
function respell(value: unknown, nameOf: (given: string) => string): unknown {
  if (Array.isArray(value)) return value.map((item) => respell(item, nameOf));
  if (typeof value !== 'object' || value === null) return value;

  const fields = Object.entries(value).map(
    ([given, field]) => [nameOf(given), respell(field, nameOf)] as const,
  );
  return Object.fromEntries(fields.filter(([name, field]) => field !== null || NULLABLE.has(name)));
}

function capitalise(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1);
}

/** The feed writes `ID` and `MatchID`, where C# has `Id` and `MatchId`. */
function feedName(name: string): string {
  return capitalise(name).replace(/Id$/, 'ID');
}
