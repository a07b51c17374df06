import type { CDPSession } from 'playwright/test';

interface Reply {
  readonly id?: number;
  readonly method?: string;
  readonly params?: unknown;
  readonly error?: unknown;
  readonly result?: { readonly result?: { readonly value?: unknown }; readonly exceptionDetails?: unknown };
}

/**
 * A tab that Playwright does not know of, driven through the DevTools protocol. Playwright keeps each of its own
 * pages visible, so they can be neither hidden nor frozen.
 */
export class BareTab {
  readonly errors: unknown[] = [];
  readonly #browser: CDPSession;
  readonly #sessionId: string;
  readonly #waiting = new Map<number, (reply: Reply) => void>();
  #lastId = 0;

  static async open(browser: CDPSession, browserContextId: string, url: string): Promise<BareTab> {
    const { targetId } = await browser.send('Target.createTarget', { url: 'about:blank', browserContextId });
    const { sessionId } = await browser.send('Target.attachToTarget', { targetId, flatten: false });
    const tab = new BareTab(browser, sessionId);
    await tab.send('Runtime.enable');
    await tab.send('Page.navigate', { url });

    return tab;
  }

  private constructor(browser: CDPSession, sessionId: string) {
    this.#browser = browser;
    this.#sessionId = sessionId;

    browser.on('Target.receivedMessageFromTarget', (received) => {
      if (received.sessionId !== sessionId) return;
      const reply: Reply = JSON.parse(received.message);
      if (reply.method === 'Runtime.exceptionThrown') this.errors.push(reply.params);
      this.#waiting.get(reply.id ?? 0)?.(reply);
    });
  }

  async send(method: string, params: object = {}): Promise<Reply['result']> {
    const id = ++this.#lastId;
    const replied = new Promise<Reply>((resolve) => this.#waiting.set(id, resolve));
    const message = JSON.stringify({ id, method, params });
    await this.#browser.send('Target.sendMessageToTarget', { sessionId: this.#sessionId, message });

    const { error, result } = await replied;
    if (error ?? result?.exceptionDetails) throw new Error(JSON.stringify(error ?? result));
    return result;
  }

  async evaluate<Value>(script: () => Value): Promise<Value> {
    const reply = await this.send('Runtime.evaluate', { expression: `(${script})()`, returnByValue: true });

    return reply?.result?.value as Value;
  }
}
