import { describe, expect, test } from "vitest";
import { armada } from "../support/armada.ts";

const bytes = (data) => Buffer.byteLength(JSON.stringify(data));
/** Set ROUNDS to play a longer battle. */
const ROUNDS = Number(process.env.ROUNDS ?? 20);

describe.each(["dsr", "gurps", "classic", "physical"])("a hundred ships under %s rules", (ruleset) => {
  test.each([false, true])("write once a scan, and at most 2 KB if no track changes; at once: %s", (simultaneous) => {
    // Far enough apart that nothing is ever found, so that the log is full of attempts that came to nothing.
    const table = armada(ruleset, { simultaneous, span: 1e17 });
    table.manoeuvre();
    table.writes.length = 0;
    const scans = simultaneous ? 40 : 100;
    for (let scan = 0; scan < scans; scan++) {
      if (simultaneous) table.scene.combat.turn = 99;
      expect(table.turn().job.heading.kind).toBe("scan");
    }
    expect(table.writes).toHaveLength(scans);
    expect(table.writes.filter(({ tracks }) => tracks)).toEqual([]);
    expect(Math.max(...table.writes.map(bytes))).toBeLessThanOrEqual(2000);
  });

  test("store at most 500 KB however long they manoeuvre", () => {
    const table = armada(ruleset, { simultaneous: true });
    table.squawk(5);
    for (let round = 0; round < ROUNDS; round++) table.manoeuvre();
    const tracks = Object.values(table.state.tracks).flatMap(Object.values);
    expect(tracks.length).toBeGreaterThan(200);
    expect(bytes(table.flag)).toBeLessThanOrEqual(500_000);
    // Only tracks grow, and never past one for each pair of enemies.
    expect(bytes({ ...table.flag, tracks: undefined, dossiers: undefined })).toBeLessThanOrEqual(100_000);
  });
});
