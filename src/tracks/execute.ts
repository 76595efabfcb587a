/** Runs one job on plain data: a snapshot and the stored state in, one patch and some messages out. */
import { parse } from "../rules/parse.ts";
import { Problem } from "../rules/phrase.ts";
import { choice } from "../rules/schema.ts";
import { noteMoves, recordMoves } from "./arrivals.ts";
import { mendDesignations } from "./designations.ts";
import { type Digest, digests } from "./digest.ts";
import { Job, type Sender } from "./job.ts";
import { writeLog } from "./log.ts";
import { ORDERS, type OrderType } from "./orders/index.ts";
import type { Order } from "./orders/order.ts";
import type { Patch } from "./patch.ts";
import { numberOf } from "./revisions.ts";
import { settle } from "./settle.ts";
import type { Snapshot } from "./snapshot.ts";
import type { Stored } from "./stored.ts";
import { tidy } from "./tidy.ts";
import { catchUp } from "./turns.ts";
import { writeFor } from "./write.ts";

/** An order from a user, still unchecked. */
export interface Request {
  type: unknown;
  data: unknown;
  sender: Sender;
  /** Names one that came over the socket, and so reached every tab that the GM has open. */
  id?: string;
}

/** A call to bring the scene up to date. */
export interface Prompt {
  /** A turn has just begun. */
  newTurn?: boolean;
  /** Ships whose profile or token has changed, or "all". */
  changed?: string[] | "all";
}

export type Work = Request | Prompt;

export interface Outcome {
  job: Job;
  patch: Patch | undefined;
  /** What the stored revision will be if the patch lands in time. */
  revision: string | undefined;
  digests: Digest[];
  /** Its number in the log. */
  entry: number | undefined;
}

/** More than a log entry has room for. */
const MINUTES_KEPT = 30;
const REQUESTS_KEPT = 50;
const orderType = choice(Object.keys(ORDERS) as OrderType[]);

function carryOut(job: Job, { type, data, sender }: Request, running: boolean): void {
  const { state, unreadable } = job.stored;
  const order = ORDERS[parse(orderType, type, "type")] as Order<unknown>;
  if (order.by === "gm" && !sender.gm) throw new Problem("refusals.gmOnly");
  if (unreadable && order !== ORDERS.discardFaults) throw new Problem("refusals.cannotScan", { cause: unreadable });
  if (!state.scene.enabled && !order.anytime) throw new Problem("refusals.sensorsOff");
  const checked = parse(order.schema, data);
  // Whatever the combat or the clock owes comes first, so that the order belongs to the right turn.
  if (running && order.by === "crew") catchUp(job, false);
  order.run(job, checked, sender);
}

function bringUpToDate(job: Job, { newTurn = false, changed = [] }: Prompt): void {
  if (changed === "all") job.settleAll = true;
  else for (const id of changed) job.unsettled.add(id);
  catchUp(job, newTurn);
}

function noteRequest({ draft, stored, repeated }: Job, id: string): void {
  draft.put("requests", id, { revision: numberOf(stored.revision) + 1, repeated: repeated || undefined });
  const newestFirst = Object.entries(draft.state.requests).sort(([, a], [, b]) => b.revision - a.revision);
  for (const [old] of newestFirst.slice(REQUESTS_KEPT)) draft.put("requests", old, undefined);
}

/** Throws a Problem, having changed nothing, if the work is refused. `keep` is how many attempts to keep minutes of. */
export function execute(snapshot: Snapshot, stored: Stored, work: Work, keep = MINUTES_KEPT): Outcome {
  const job = new Job(snapshot, stored, keep);
  const earlier = { fleet: job.muster(), state: stored.state };
  const running = stored.state.scene.enabled && !earlier.fleet.fault;
  // A client that loaded after a late write has only the mixed data to go on.
  if (running && stored.tangle?.state === stored.state) {
    mendDesignations(job.draft);
    job.settleAll = true;
  }
  if (running) {
    tidy(job, earlier.fleet);
    noteMoves(job, earlier.fleet);
  }

  const request = "sender" in work ? work : undefined;
  const done = request?.id === undefined ? undefined : stored.state.requests[request.id];
  if (done) job.repeated = done.repeated ?? false;
  else if (request) carryOut(job, request, running);
  else if (running) bringUpToDate(job, work as Prompt);

  if (job.rearranged && running) tidy(job, job.muster());
  const fleet = job.muster();
  if (job.state.scene.enabled && !fleet.fault) {
    settle(job, fleet);
    recordMoves(job, fleet);
  }
  const messages = job.silent ? [] : digests(earlier, { fleet, state: job.state });
  const ids = [...messages, ...job.reports].map(({ id }) => id);
  const entry = job.silent ? undefined : writeLog(job, ids);
  if (request?.id !== undefined && !done && job.draft.changed) noteRequest(job, request.id);
  const write =
    stored.unreadable && job.discarded.length === 0 ? undefined : writeFor(stored, job.state, job.discarded);
  return { job, patch: write?.patch, revision: write?.revision, digests: messages, entry };
}
