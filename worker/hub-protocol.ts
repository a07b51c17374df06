import { type HubMessage, type ILogger, JsonHubProtocol, MessageType } from '@microsoft/signalr';
import type { Batch } from '#contract/hub.ts';
import { MAX_JSON_DEPTH, nestsTooDeeply } from '#contract/nesting.ts';
import { respellArguments } from '#feed/respell.ts';
import type { Meter } from './diagnostics/meter.ts';
import { PriceScanner } from './price-scanner.ts';

/** No hub sends this: it is how a run of price batches reaches the worker, at the cost of one invocation. */
export const PRICE_RUN = 'PriceRun';

const RECORD_END = '\x1e';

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
    // Such a value would parse, and then overflow the stack wherever it is copied or written out.
    if (nestsTooDeeply(record)) throw new Error(`A hub message nests over ${MAX_JSON_DEPTH} levels deep.`);

    const messages = super.parseMessages(record, logger);

    for (const message of messages)
      if (message.type === MessageType.Invocation) respellArguments(message.arguments);
    return messages;
  }
}
