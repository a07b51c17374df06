import type { Command } from './punter.ts';

/** One fault, from its strike until the site and every client had recovered. */
export interface Episode {
  readonly name: string;
  readonly struckAtMs: number;
  readonly mendedAtMs: number;
  readonly recoveredAtMs: number;
  readonly proof: string;
}

export interface Run {
  readonly players: number;
  readonly startedAtMs: number;
  readonly endedAtMs: number;
  readonly commands: readonly Command[];
  readonly episodes: readonly Episode[];
  readonly reconnections: number;
  readonly settledTickets: number;
  /** Empty if the run passed. */
  readonly faults: readonly string[];
}

export const wasUnanswered = ({ status }: Command): boolean => status === 0 || status >= 500;

/** Those under way at the strike, or sent before the recovery. */
export function commandsDuring({ struckAtMs, recoveredAtMs }: Episode, all: readonly Command[]): Command[] {
  return all.filter(({ sentAtMs, tookMs }) => sentAtMs + tookMs >= struckAtMs && sentAtMs <= recoveredAtMs);
}

export function describeRun(run: Run): string {
  const { players, commands, episodes, faults } = run;
  const troubled = new Set(episodes.flatMap((episode) => commandsDuring(episode, commands)));
  const calm = commands.filter((command) => !troubled.has(command));
  const totalMs = run.endedAtMs - run.startedAtMs;
  const calmMs = episodes.reduce((left, each) => left - (each.recoveredAtMs - each.struckAtMs), totalMs);
  const refusals = new Map<string, number>();
  for (const { refusal } of commands) if (refusal) refusals.set(refusal, (refusals.get(refusal) ?? 0) + 1);

  const byKind = (['bet', 'cashout'] as const).map((kind) => {
    const all = commands.filter((command) => command.kind === kind);
    const made = calm.filter((command) => command.kind === kind && command.status === 200);

    return [
      ...[kind, all.length, all.filter(({ ticket }) => ticket).length],
      ...[
        ((made.length * 1000) / calmMs).toFixed(1),
        ...[0.5, 0.95, 0.99].map((share) => percentile(made, share)),
      ],
    ];
  });

  const byFault = episodes.map((episode) => {
    const during = commandsDuring(episode, commands);
    const unanswered = during.filter(wasUnanswered);

    return [
      ...[
        episode.name,
        seconds(episode.mendedAtMs - episode.struckAtMs),
        seconds(longestGapMs(episode, commands)),
      ],
      ...[seconds(episode.recoveredAtMs - episode.mendedAtMs), unanswered.length],
      unanswered.filter(({ ticket }) => ticket).length,
      percentile(
        during.filter(({ status, sentAtMs }) => status === 503 && sentAtMs >= episode.struckAtMs),
        0.95,
      ),
    ];
  });

  return [
    `${players} players on two nodes for ${seconds(totalMs)}. Rates and times are from between the faults.`,
    table(['Command', 'Sent', 'Made', 'Made a second', 'Median', '95%', '99%'], byKind),
    table(
      [
        'Fault',
        'Lasted',
        'Longest without a bet',
        'Then all live in',
        '503 or no answer',
        'Of those, made',
        '503 at 95%',
      ],
      byFault,
    ),
    episodes.map(({ name, proof }) => `${name}: ${proof}.`).join('\n'),
    [
      `Refusals: ${[...refusals].map(([name, count]) => `${count} ${name}`).join(', ') || 'none'}.`,
      `${run.reconnections} hub reconnections; ${run.settledTickets} tickets settled by results.`,
    ].join('\n'),
    faults.length === 0
      ? 'PASSED  No bet or cashout was lost or doubled, every client converged, and the ledger balances.'
      : [...new Set(faults)]
          .slice(0, 30)
          .map((fault) => `FAILED  ${fault}`)
          .join('\n'),
  ].join('\n\n');
}

/** Between two bets that were taken, of which the later came after the strike and the earlier before the recovery. */
function longestGapMs({ struckAtMs, recoveredAtMs }: Episode, commands: readonly Command[]): number {
  const takenAtMs = commands
    .filter(({ kind, status }) => kind === 'bet' && status === 200)
    .map(({ sentAtMs, tookMs }) => sentAtMs + tookMs)
    .filter((atMs) => atMs > struckAtMs)
    .sort((a, b) => a - b);
  let [longestMs, lastMs] = [0, struckAtMs];

  for (const atMs of takenAtMs) {
    if (lastMs > recoveredAtMs) break;
    [longestMs, lastMs] = [Math.max(longestMs, atMs - lastMs), atMs];
  }
  return longestMs;
}

function percentile(commands: readonly Command[], share: number): string {
  const sorted = commands.map(({ tookMs }) => tookMs).sort((a, b) => a - b);

  return sorted.length === 0 ? '-' : `${sorted[Math.ceil(share * sorted.length) - 1]} ms`;
}

function seconds(durationMs: number): string {
  return `${(durationMs / 1000).toFixed(1)} s`;
}

/** As Markdown. */
function table(headings: string[], rows: (string | number)[][]): string {
  const widths = headings.map((heading, at) =>
    Math.max(heading.length, ...rows.map((row) => `${row[at]}`.length)),
  );
  const line = (cells: (string | number)[]): string =>
    `| ${cells.map((cell, at) => `${cell}`.padEnd(widths[at] ?? 0)).join(' | ')} |`;

  return [line(headings), line(widths.map((width) => '-'.repeat(width))), ...rows.map(line)].join('\n');
}
