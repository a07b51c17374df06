import { setTimeout as delay } from 'node:timers/promises';
import { TicketStatus } from '#contract/tickets.ts';
import { Player } from '#tests/support/api-client-player.ts';
import { createPlayer } from '#tests/support/create-player.ts';
import { until } from './child.ts';
import { FAULTS, type Fault } from './faults.ts';
import { Punter, type Scene } from './punter.ts';
import { commandsDuring, type Episode, type Run, wasUnanswered } from './report.ts';
import { Site } from './site.ts';
import { awaitConvergence, checkMoney, OPENING_MINOR } from './verify.ts';

export { describeRun } from './report.ts';
export { missingPrograms } from './site.ts';

/** So many players bet at once just before each fault, which therefore finds money on its way. */
const BURST = 30;
const SIGN_INS_AT_ONCE = 8;

export interface ChaosOptions {
  readonly players: number;
  readonly matches: number;
  /** A player's mean pause between commands. */
  readonly thinkMs: number;
  /** Before each fault, and after the last. */
  readonly calmMs: number;
  /** The least that a fault lasts. */
  readonly downMs: number;
  readonly signal?: AbortSignal;
  readonly trace?: (line: string) => void;
}

export async function runChaos(options: ChaosOptions): Promise<Run> {
  const { players, thinkMs, calmMs, signal, trace = () => {} } = options;
  const site = await Site.create(options.matches);
  const scene: Scene = { pickNode: () => site.pick(), commands: [], faults: [], onReply() {} };
  const punters: Punter[] = [];
  const episodes: Episode[] = [];
  const { commands, faults } = scene;
  const run = { players, commands, faults, episodes, startedAtMs: 0, endedAtMs: 0, settledTickets: 0 };

  async function play(): Promise<void> {
    trace('Starting PostgreSQL, Redis and two nodes.');
    await site.start();
    trace(`Signing in ${players} players.`);
    await signIn(site, scene, punters, players);
    await untilAllLive(site, punters);

    run.startedAtMs = Date.now();
    const playing = Promise.all(punters.map((punter) => punter.play(thinkMs)));
    for (const fault of FAULTS) {
      await delay(calmMs);
      trace(`${fault.name}.`);
      episodes.push(await inflict(fault, site, scene, punters, options.downMs));
    }
    await delay(calmMs);

    trace('Waiting for the last commands.');
    for (const punter of punters) punter.stop();
    run.endedAtMs = Date.now();
    let hasEnded = false;
    void playing.then(() => (hasEnded = true));
    await until("every command's outcome is known", () => hasEnded);
    await awaitConvergence(site, punters, trace);

    trace('Checking the money.');
    const { sql } = site.database;
    faults.push(...(await checkMoney(sql, commands)), ...checkBites(run));
    const settled = sql.selectFrom('bets').select('id').where('settled_at', 'is not', null);
    run.settledTickets = (
      await settled.where('status', '=', TicketStatus.ACCEPTED).where('running_stake', '>', '0').execute()
    ).length;
  }

  const interrupted = new Promise<never>((_, reject) =>
    signal?.addEventListener('abort', () => reject(new Error('The run was interrupted.'))),
  );
  await Promise.race([play(), interrupted]).catch((error: Error) => {
    faults.push(`${error.message} ${error.cause ?? ''}`);
    for (const { url, process } of site.nodes)
      faults.push(`The end of ${url}'s log:\n${process.output.slice(-1500)}`);
  });

  for (const { url, process } of site.nodes) {
    if (process.crashes > 0) faults.push(`The node ${url} crashed:\n${process.output.slice(-1500)}`);
    faults.push(...(process.output.match(/^error: .*(\n .*){0,3}/gm) ?? []));
  }
  for (const punter of punters) punter.close();
  await site.close();

  const reconnections = punters.reduce((sum, { viewer }) => sum + viewer.connections - 1, 0);
  return { ...run, endedAtMs: run.endedAtMs || Date.now(), reconnections };
}

async function signIn(site: Site, scene: Scene, punters: Punter[], count: number): Promise<void> {
  let started = 0;

  async function keepAdding(): Promise<void> {
    while (started < count) {
      const random = seededRandom(++started);
      const UserName = await createPlayer(site.database.sql, { balance: String(OPENING_MINOR / 100) });
      const player = new Player(site.pick());
      const { ID, HubKey } = await player.call('POST /api/auth/login', {
        UserName,
        Password: player.password,
      });

      punters.push(new Punter(Object.assign(player, { id: ID }), HubKey, scene, random));
    }
  }

  await Promise.all(Array.from({ length: SIGN_INS_AT_ONCE }, keepAdding));
}

async function inflict(
  fault: Fault,
  site: Site,
  scene: Scene,
  punters: Punter[],
  downMs: number,
): Promise<Episode> {
  await until('the site is whole', () => site.isWhole);
  const { leader } = site;
  const follower = site.nodes.find((node) => node !== leader);
  if (!leader || !follower) throw new Error('A whole site has a leader and a follower.');
  const { strike, observe, mend, confirm } = fault.prepare(site, leader, follower);

  // Once some of the burst is answered, the rest is at every stage of its transactions.
  let replies = 0;
  const isUnderWay = new Promise<void>((resolve) => {
    scene.onReply = () => ++replies === 3 && resolve();
  });
  for (const punter of punters.slice(0, BURST)) punter.betNow();
  await Promise.race([isUnderWay, delay(10_000, null, { ref: false })]);

  const struckAtMs = Date.now();
  await strike();
  const [proof] = await Promise.all([observe(), delay(downMs)]);

  const mendedAtMs = Date.now();
  await mend();
  await untilAllLive(site, punters);

  const recoveredAtMs = Date.now();
  const proofs = [proof, ...(confirm ? [await confirm()] : [])];
  return { name: fault.name, struckAtMs, mendedAtMs, recoveredAtMs, proof: proofs.join('; ') };
}

/** Until the site is whole, and each player has since had open prices from its present leader. */
async function untilAllLive(site: Site, punters: readonly Punter[]): Promise<void> {
  const waiting = new Set(punters);

  await until('the site is whole', () => site.isWhole);
  await until('every player has prices', () => {
    const epoch = site.leader?.readiness?.Node.Epoch;
    for (const punter of waiting) if (punter.viewer.isLiveAt(epoch)) waiting.delete(punter);

    // Thrown, so that it becomes the cause if the wait is in vain.
    const standings = new Set([...waiting].map(({ viewer }) => viewer.standing));
    if (waiting.size > 0) throw new Error(`${waiting.size} have none: ${[...standings].join('; ')}`);
    return true;
  });
}

/** A run in which a fault touched no command, or in which nobody played, shows nothing. */
function checkBites({ commands, episodes }: Pick<Run, 'commands' | 'episodes'>): string[] {
  const faults: string[] = [];

  for (const episode of episodes) {
    if (!commandsDuring(episode, commands).some(wasUnanswered))
      faults.push(`${episode.name}: it touched no command.`);
    if (!commands.some(({ sentAtMs, status }) => sentAtMs > episode.mendedAtMs && status === 200))
      faults.push(`${episode.name}: no command succeeded afterwards.`);
  }
  if (!commands.some(({ kind, ticket }) => kind === 'cashout' && ticket)) faults.push('Nobody cashed out.');
  return faults;
}

/** Park and Miller's generator. */
function seededRandom(seed: number): () => number {
  let state = (seed * 2_654_435_761) % 2_147_483_647;

  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}
