import { seededRandom } from '@postern/testing/random';
import { makeProbe, send } from './request.ts';
import { setScene, startSealedServer } from './scene.ts';
import { findTargets, type Target } from './targets.ts';

/** ntfy is missing, or refused: neither is Postern's error. */
const NTFY_ANSWER = /notifications_disabled|notify_unavailable/;
const IN_FLIGHT = 12;
/** These take away what the others need, so they come last in a round. */
const DESTRUCTIVE = /delete|revoke|rotateToken|unregister|policy/i;

export interface FuzzOptions {
  databaseUrl: string;
  seed: number;
  /** Each has a scene of its own, in which every target gets `PROBES`. */
  rounds: number;
}

const PROBES = [
  ...(['admin', 'identity'] as const).flatMap((caller) =>
    [true, true, false, false, false].map((intact) => ({ caller, intact })),
  ),
  { caller: 'oauth', intact: true },
] as const;

/** Calls every route and tool with generated input. A problem is a 5xx, an error in the log, or no answer. */
export async function runFuzz({ databaseUrl, seed, rounds }: FuzzOptions) {
  const problems: string[] = [];
  const server = await startSealedServer(databaseUrl, (line) => problems.push(`logged: ${line.slice(0, 900)}`));
  const { postern } = server;
  const succeeded = new Set<string>();
  let requests = 0;
  try {
    const targets = await findTargets(postern.admin, await postern.createIdentity());
    for (let round = 0; round < rounds; round++) {
      const scene = await setScene(server);
      const steps = seededRandom(seed, `order ${round}`)
        .shuffled(targets.flatMap((target) => PROBES.map((probe) => ({ target, ...probe }))))
        .sort((a, b) => lateness(a.target) - lateness(b.target))
        .entries();

      async function work() {
        for (const [index, { target, caller, intact }] of steps) {
          const probe = makeProbe(target, scene, seededRandom(seed, `${round} ${index}`), scene.tokens[caller], intact);
          const { status, body } = await send(postern.url, probe).catch((error) => ({
            status: 599,
            body: String(error),
          }));
          requests++;
          if ((status >= 500 && !NTFY_ANSWER.test(body)) || body.includes('internal_error')) {
            problems.push(`${target.name} as ${caller}: ${status} ${body.slice(0, 200)} for ${abridged(probe)}`);
          } else if (status < 400 && probe.method === target.method && !/"isError":true|"error":\{/.test(body)) {
            succeeded.add(target.name);
            if (target.path.startsWith('/v1/') && /^\{.*\}$/s.test(body) && !/download|Attachment/.test(target.name)) {
              scene.learn(target.resource, JSON.parse(body));
            }
          }
        }
      }
      await Promise.all(Array.from({ length: IN_FLIGHT }, work));
    }
    const names = targets.map(({ name }) => name);
    return { problems, requests, targets: names.length, neverSucceeded: names.filter((name) => !succeeded.has(name)) };
  } finally {
    await server.stop();
  }
}

const lateness = ({ name }: Target) => (DESTRUCTIVE.test(name) ? (/identity|Token/i.test(name) ? 2 : 1) : 0);

const abridged = (probe: object) =>
  JSON.stringify(probe)
    .replace(/(.{1,12}?)\1{20,}/gu, '$1$1$1…')
    .slice(0, 1500);
