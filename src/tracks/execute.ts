/** Runs one job on plain data: a snapshot and the stored state in, one patch and some messages out. */
import { parse } from "../rules/parse.ts";
import { Problem } from "../rules/phrase.ts";
import { choice } from "../rules/schema.ts";
import { noteMoves, recordMoves } from "./arrivals.ts";
import { type Digest, digests } from "./digest.ts";
import { Job, type Sender } from "./job.ts";
import { writeLog } from "./log.ts";
import { ORDERS, type OrderType } from "./orders/index.ts";
import type { Order } from "./orders/order.ts";
import { diff, type Patch } from "./patch.ts";
import { settle } from "./settle.ts";
import type { Snapshot } from "./snapshot.ts";
import { EMPTY, FORMAT_VERSION } from "./state.ts";
import type { Stored } from "./stored.ts";
import { tidy } from "./tidy.ts";
import { catchUp } from "./turns.ts";

/** An order from a user, still unchecked, or a prompt to bring the scene up to date. */
export type Work =
  | { type: unknown; data: unknown; sender: Sender }
  | {
      /** A turn has just begun. */
      newTurn?: boolean;
      /** Ships whose profile or token has changed, or "all". */
      changed?: string[] | "all";
    };

export interface Outcome {
  job: Job;
  patch: Patch | undefined;
  digests: Digest[];
  /** Its number in the log. */
  entry: number | undefined;
}

/** More than a log entry has room for. */
const MINUTES_KEPT = 30;
const orderType = choice(Object.keys(ORDERS) as OrderType[]);

function checkedOrder(type: unknown, { gm }: Sender, { state, unreadable }: Stored): Order<unknown> {
  const order = ORDERS[parse(orderType, type, "type")] as Order<unknown>;
  if (order.by === "gm" && !gm) throw new Problem("refusals.gmOnly");
  if (unreadable && order !== ORDERS.discardFaults) throw new Problem("refusals.cannotScan", { cause: unreadable });
  if (!state.scene.enabled && !order.anytime) throw new Problem("refusals.sensorsOff");
  return order;
}

function discard(paths: string[][]): Patch | undefined {
  const patch: Patch = {};
  for (const path of paths) {
    path.reduce<Patch>((node, key, depth) => (node[key] ??= depth === path.length - 1 ? null : {}) as Patch, patch);
  }
  // The scene and its clock cannot be absent, so they start afresh, with sensors on.
  if (patch.scene === null) patch.scene = { enabled: true, seed: "" };
  if (patch.clock === null) patch.clock = EMPTY.clock;
  return paths.length > 0 ? patch : undefined;
}

/** Throws a Problem, having changed nothing, if the work is refused. `keep` is how many attempts to keep minutes of. */
export function execute(snapshot: Snapshot, stored: Stored, work: Work, keep = MINUTES_KEPT): Outcome {
  const job = new Job(snapshot, stored, keep);
  const order = "sender" in work ? checkedOrder(work.type, work.sender, stored) : undefined;
  const data = order && "sender" in work ? parse(order.schema, work.data) : undefined;
  const earlier = { fleet: job.muster(), state: stored.state };
  const running = stored.state.scene.enabled && !earlier.fleet.fault;
  if (running) {
    tidy(job, earlier.fleet);
    noteMoves(job, earlier.fleet);
  }

  if ("sender" in work) {
    // Whatever the combat owes comes first, so that the order belongs to the right turn.
    if (running && snapshot.combat && order?.by === "crew") catchUp(job, false);
    order?.run(job, data, work.sender);
  } else if (running) {
    if (work.changed === "all") job.settleAll = true;
    else for (const id of work.changed ?? []) job.unsettled.add(id);
    catchUp(job, work.newTurn ?? false);
  }
  if (job.discarded.length > 0) return { job, patch: discard(job.discarded), digests: [], entry: undefined };

  if (job.rearranged && running) tidy(job, job.muster());
  const fleet = job.muster();
  if (job.state.scene.enabled && !fleet.fault) {
    settle(job, fleet);
    recordMoves(job, fleet);
  }
  const messages = job.silent ? [] : digests(earlier, { fleet, state: job.state });
  const entry = job.silent
    ? undefined
    : writeLog(
        job,
        [...messages, ...job.reports].map(({ id }) => id),
      );
  const changes = diff(stored.state, job.state);
  // The first write must hold a whole scene and clock, not just what differs from the defaults.
  const first = stored.state.version === undefined && {
    version: FORMAT_VERSION,
    scene: job.state.scene,
    clock: job.state.clock,
  };
  return { job, patch: changes && { ...changes, ...first }, digests: messages, entry };
}
