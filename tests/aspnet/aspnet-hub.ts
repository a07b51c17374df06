import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect } from 'playwright/test';

/** The built C# hub as a child process on loopback. */
export class AspNetHub {
  url = 'http://127.0.0.1:0';
  /** What every run has logged. */
  output = '';
  #child: ChildProcess | undefined;

  /** A later start takes the same port. */
  async start(settings: Record<string, string>): Promise<void> {
    const flags = Object.entries({ urls: this.url, ...settings }).map(
      ([name, value]) => `--${name}=${value}`,
    );
    const from = this.output.length;
    this.#child = spawn(process.env.HUB_DOTNET ?? 'dotnet', ['ExampleHub.dll', ...flags], {
      cwd: 'tests/aspnet/hub/bin/out',
    });
    for (const stream of [this.#child.stdout, this.#child.stderr])
      stream?.on('data', (text) => (this.output += text));

    await expect.poll(() => this.output.slice(from)).toContain('Application started');
    this.url = /Now listening on: (\S+)/.exec(this.output.slice(from))?.[1] ?? '';
  }

  async demo(action: string): Promise<void> {
    expect((await fetch(`${this.url}/demo/${action}`, { method: 'POST' })).status).toBe(200);
  }

  /** Without a farewell to its clients. */
  async kill(): Promise<void> {
    if (this.#child?.kill('SIGKILL')) await once(this.#child, 'close');
  }
}
