import { type ChildProcess, type SpawnOptions, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { setTimeout as delay } from 'node:timers/promises';

const PATIENCE_MS = 90_000;

/** A process of the run's own, which can be killed and started again. */
export class Child {
  /** Of all its starts. */
  output = '';
  /** How often it ended without being told to. */
  crashes = 0;
  readonly #command: [string, string[], SpawnOptions];
  #process: ChildProcess | null = null;

  constructor(program: string, flags: string[], options: SpawnOptions = {}) {
    this.#command = [program, flags, options];
  }

  get isRunning(): boolean {
    return this.#process !== null;
  }

  start(): void {
    const child = spawn(...this.#command);
    const ended = (): void => {
      if (this.#process !== child) return;
      this.#process = null;
      this.crashes += 1;
    };

    this.#process = child;
    for (const stream of [child.stdout, child.stderr]) stream?.on('data', (text) => (this.output += text));
    child.on('exit', ended).on('error', (error) => {
      this.output += `${error.message}\n`;
      ended();
    });
  }

  signal(signal: NodeJS.Signals): void {
    this.#process?.kill(signal);
  }

  async kill(signal: NodeJS.Signals = 'SIGKILL'): Promise<void> {
    const child = this.#process;
    if (!child) return;

    this.#process = null;
    child.kill(signal);
    await once(child, 'exit');
  }

  /** With its children, where the system lists them, so that none finishes what it was doing. */
  killFamily(): Promise<void> {
    const pid = this.#process?.pid;
    const list = `/proc/${pid}/task/${pid}/children`;

    // A stopped parent reaps nobody, so each of these ids stays its child's.
    this.signal('SIGSTOP');
    for (const child of (existsSync(list) && readFileSync(list, 'utf8').match(/\d+/g)) || [])
      process.kill(Number(child), 'SIGKILL');

    return this.kill();
  }
}

export async function freePorts(count: number): Promise<number[]> {
  const probes = Array.from({ length: count }, () => createServer().listen(0, '127.0.0.1'));
  await Promise.all(probes.map((probe) => once(probe, 'listening')));
  const ports = probes.map((probe) => (probe.address() as AddressInfo).port);

  await Promise.all(probes.map((probe) => once(probe.close(), 'close')));
  return ports;
}

/** A look that throws counts as "not yet". */
export async function until(what: string, holds: () => unknown, everyMs = 100): Promise<void> {
  const deadlineMs = Date.now() + PATIENCE_MS;
  let cause: unknown;

  while (Date.now() < deadlineMs) {
    try {
      if (await holds()) return;
    } catch (error) {
      cause = error;
    }
    await delay(everyMs);
  }
  throw new Error(`Waited ${PATIENCE_MS / 1000} s in vain until ${what}.`, { cause });
}
