/** How long scans take, in plain Node. */
import { execute } from "../../src/tracks/execute.ts";
import { battleOf, NEW_TURN } from "./battle.ts";
import { median, rounded, timed } from "./timing.ts";

/** The first round of a battle, in which every track is new, counts with the rest. */
const ROUNDS = 4;
/** Battles to time, by the number of ships. */
const BATTLES = { 20: 15, 100: 3, 200: 3 };
const WARM_UP = { ships: 60, battles: 3 };
const TURNS = 80;

const pairsAmong = (ships) => ships * (ships - 1);

/** Plays one battle, and returns its microseconds a pair. Only `execute` is timed, and that includes the patch. */
export function timeBattle(ruleset, ships) {
  const battle = battleOf(ruleset, ships);
  let total = 0;
  for (let round = 0; round < ROUNDS; round++) {
    battle.beginRound();
    const snapshot = battle.snapshot();
    const { result, microseconds } = timed(() => execute(snapshot, battle.stored, NEW_TURN));
    total += microseconds;
    if (round < ROUNDS - 1) battle.save(result.patch);
  }
  return total / ROUNDS / pairsAmong(ships);
}

export function warmUp(ruleset) {
  for (let played = 0; played < WARM_UP.battles; played++) timeBattle(ruleset, WARM_UP.ships);
}

export function timeRounds(ruleset) {
  return Object.entries(BATTLES).map(([size, battles]) => {
    const ships = Number(size);
    const times = Array.from({ length: battles }, () => timeBattle(ruleset, ships));
    return { ruleset, ships, pairs: pairsAmong(ships), microsecondsPerPair: rounded(median(times)) };
  });
}

/** The median microseconds of one ship's turn, snapshot included, at each size. The sizes take turns, to share any noise. */
export function timeTurns(ruleset, sizes) {
  const battles = sizes.map((ships) => battleOf(ruleset, ships));
  for (const battle of battles) battle.playRounds(ROUNDS);
  const times = battles.map(() => []);
  for (let turn = 0; turn < 2 * TURNS; turn++) {
    battles.forEach((battle, index) => {
      battle.beginTurn();
      const { result, microseconds } = timed(() => execute(battle.snapshot(), battle.stored, NEW_TURN));
      battle.save(result.patch);
      times[index].push(microseconds);
    });
  }
  // The first half warms up.
  return times.map((each) => median(each.slice(TURNS)));
}

/** How many attempts of a battle's first round were of each kind. */
export function mixOf(ruleset, ships) {
  const battle = battleOf(ruleset, ships);
  battle.beginRound();
  const mix = { automatic: 0, rolled: 0, hopeless: 0 };
  for (const { odds } of execute(battle.snapshot(), battle.stored, NEW_TURN, Infinity).job.minutes.kept) {
    mix[odds.outcome === "automatic" ? "automatic" : odds.outcome === "roll" ? "rolled" : "hopeless"]++;
  }
  return mix;
}
