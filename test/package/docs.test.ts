/** Runs the docs' Node examples in plain Node, against the built package. The rest need the practice table. */
import { readFileSync } from "node:fs";
import { kit } from "sensor-ops";
import { expect, test } from "vitest";
import { nodeExamples, withAssertions } from "./examples.ts";
import { run } from "./run.ts";

function runExample(code) {
  const script = `import { deepStrictEqual as shows } from "node:assert";\n${withAssertions(code)}`;
  return run(process.execPath, ["--input-type=module", "--eval", script]);
}

test.each(nodeExamples)("$name", async ({ code }) => {
  expect((await runExample(code)).stderr).toBe("");
});

test("an example that shows the wrong value fails, as does one whose assertion cannot be read", async () => {
  await expect(runExample("1 + 1; // => 3")).rejects.toThrow("2 !== 3");
  expect(() => runExample("1 + 1;\n// => 2")).toThrow("on one line");
});

test("the page on custom rulesets names everything in the kit", () => {
  const page = readFileSync("docs/custom-rulesets.md", "utf8");
  expect(Object.keys(kit).filter((name) => !page.includes(`\`${name}\``))).toEqual([]);
});
