/** What has been scanned, tried and ruled, with the arithmetic behind each result. */
import { canUndo } from "../../../tracks/orders/undo.ts";
import type { Explained, LogEntry } from "../../../tracks/state.ts";
import { ask, referee } from "../../authority.ts";
import { say, words } from "../../say.ts";
import type { Situation } from "../../situation.ts";
import { arithmetic } from "./arithmetic.ts";
import { turnLabel } from "./header.ts";
import { filtered, pageOf } from "./paging.ts";
import { nameOf, type Panel, type Seat, text } from "./seat.ts";

const ENTRIES = 10;
const ATTEMPTS = 6;

export function newestFirst({ state }: Situation): [number: string, entry: LogEntry][] {
  return Object.entries(state.log).sort(([a], [b]) => Number(b) - Number(a));
}

const replays = new WeakMap<LogEntry, Explained[]>();

/** All of an entry's attempts on the client that ran it, and elsewhere those that it had room to store. */
export function everyAttempt({ fleet }: Situation, number: string, entry: LogEntry): Explained[] {
  if (entry.results.length >= entry.attempts) return entry.results;
  const attempts = replays.get(entry) ?? referee.replay(fleet.snapshot.sceneId, Number(number));
  if (attempts) replays.set(entry, attempts);
  return attempts ?? entry.results;
}

function summary(situation: Situation, number: string, entry: LogEntry): object {
  const { kind, task, ships, shipCount } = entry;
  const ownTask = task !== undefined && task !== "ping";
  return {
    number,
    turn: turnLabel(entry.turn, entry.round),
    what: ownTask ? words(`rulesets.${entry.ruleset}.tasks.${task}.label`) : text(`log.kinds.${task ?? kind}`),
    ships: ships ? say(ships.map((id) => nameOf(situation, id))) : shipCount ? text("log.ships", { shipCount }) : "",
    changes: entry.changes,
    undone: entry.undone,
    canUndo: canUndo(entry),
  };
}

function opened({ situation, choices }: Seat, number: string, entry: LogEntry): object {
  const all = everyAttempt(situation, number, entry);
  const pairOf = ({ observer, target }: Explained): string =>
    text("pair.title", { observer: nameOf(situation, observer), target: nameOf(situation, target) });
  const page = pageOf(choices, "attempts", filtered(choices, "attempts", all, pairOf), ATTEMPTS);
  return {
    ...summary(situation, number, entry),
    page,
    any: all.length > 0,
    partial: all.length < entry.attempts && text("log.partial", { shown: all.length, count: entry.attempts }),
    attempts: page.rows.map((each) => ({
      ...arithmetic(entry.ruleset, each),
      pair: pairOf(each),
      range: say({ km: each.km }),
    })),
  };
}

export const log: Panel = {
  view(seat) {
    const { situation, choices } = seat;
    const entries = newestFirst(situation);
    const page = pageOf(choices, "entries", entries, ENTRIES);
    const open = entries.find(([number]) => number === choices.entry);
    return {
      page,
      rows: page.rows.map(([number, entry]) => ({ ...summary(situation, number, entry), open: number === open?.[0] })),
      entry: open && opened(seat, ...open),
    };
  },
  actions: {
    openEntry({ choices }, { entry }) {
      Object.assign(choices, { entry, attemptsPage: undefined });
    },
    undo: ({ situation }, { entry }) => ask(situation.scene, "undo", { entry: Number(entry) }),
  },
};
