// Breaks the feed in one way at a time, and shows the first schedule in which the simulation's auditor objects.
import { loadSimulation } from './load-simulation.mjs';

const MAX_SCHEDULES = 300;

/** By file: the fault, the text and what replaces it. */
const MUTATIONS = {
  'worker/pulse.ts': [
    [
      'A heartbeat counts from its arrival',
      'serverTimeMs + Math.min(this.#quickestMs, this.#leastMs)',
      'nowMs',
    ],
    [
      'A link that starts slow looks current',
      'Math.min(this.#quickestMs, this.#leastMs)',
      'this.#quickestMs',
    ],
    ['A late connection is kept for ever', 'this.#lateInARow >= MAX_LATE_HEARTBEATS', 'false'],
  ],
  'worker/replica.ts': [['A lost last message goes unnoticed', 'sent !== this.#tally.count', 'false']],
  'worker/subscriptions.ts': [
    [
      'Books are not asked for again',
      'if (entry.holders > 0) this',
      "if (entry.channel.type !== 'book') this",
    ],
  ],
  'worker/connection.ts': [
    ['Reconnection gives up after four tries', 'timer(Math.min(', 'timer(attempt > 4 ? 1e12 : Math.min('],
    ['A flapping link is not backed off from', 'HEARTBEATS_TO_SETTLE = 3', 'HEARTBEATS_TO_SETTLE = 0'],
  ],
  'worker/api.ts': [['The user channel is not joined again', 'if (hubKey !== null)', 'if (false)']],
  'worker/storage/storage.ts': [['Damaged storage is left as it is', 'void wipe(database)', 'void 0']],
  'src/feed/message.ts': [['Malformed messages are folded', 'checkMessage(message[0], message[1]);', '']],
  'src/client/feed/lease.ts': [
    ["The page's 4 s add to the worker's", 'this.#durationMs = terms', 'this.#durationMs = false'],
    ['The page does not notice sleep', 'Date.now() - this.#heardAtWallMs', '0'],
  ],
  'src/client/feed/worker-link.ts': [
    ['A thawed page waits for its timer', "'resume', ", ''],
    ['A dead worker is not replaced', '--this.#checksLeft <= 0', 'false'],
  ],
  'server/hub/hub.ts': [
    ['The hub vouches for a silent leader', 'replica.ageMs <= HEARTBEAT_INTERVAL_MS', 'true'],
  ],
};

const mutations = Object.entries(MUTATIONS).flatMap(([file, entries]) =>
  entries.map(([fault, text, replacement]) => ({ fault, file, text, replacement })),
);
let caught = 0;

for (const [index, mutation] of mutations.entries()) {
  const simulate = await loadSimulation(`mutant-${index}`, mutation);
  const [failure] = (await simulate(1, MAX_SCHEDULES, { maxFailures: 1 })).failures;
  if (!failure) {
    console.log(`MISSED  ${mutation.fault}`);
    continue;
  }

  const unbroken = await (await loadSimulation())(failure.seed, 1);
  if (unbroken.failures.length > 0) throw new Error(`Seed ${failure.seed} fails on the unbroken feed.`);
  caught += 1;
  console.log(
    `caught  ${mutation.fault}\n          at seed ${failure.seed}: ${failure.message.slice(0, 90)}`,
  );
}

console.log(`${caught} of ${mutations.length} faults were caught.`);
process.exitCode = caught === mutations.length ? 0 : 1;
