import { join } from "node:path";
import { expect, test } from "vitest";
import { writePack } from "../../tools/packs/compendium.ts";
import { compileGuide } from "../../tools/packs/guide.ts";
import { readPack } from "../table/server/modules.ts";
import { folderOf, temporaryFolder } from "./temporary.ts";

const PAGE = "Compendium.sensor-ops.guide.JournalEntry.guide00000000000.JournalEntryPage";

async function compile(text, others = {}) {
  const root = await folderOf({
    "docs/first.md": `# First\n\n${text}`,
    "docs/rules/second.md": "# The `second` page\n\n## Ships & sides\n\n[Back](../first.md)",
    "docs/images/map.png": "",
    "docs/elsewhere.md": "# Not in the guide",
    ...others,
  });
  const guide = await compileGuide({ name: "Guide", pages: ["docs/first.md", "docs/rules/"], root });
  return { ...guide, html: guide.journal.pages[0].text.content };
}

test("links between pages become journal links, and images are taken along", async () => {
  const { html, images, faults } = await compile(
    "[the *rules*](rules/second.md#ships--sides), [more](elsewhere.md), [web](https://example.com/), ![Map](images/map.png)",
  );
  expect(html.trim()).toBe(
    `<p>@UUID[${PAGE}.rulessecond00000#ships--sides]{the rules}, more, <a href="https://example.com/">web</a>, ` +
      `<img src="modules/sensor-ops/docs/images/map.png" alt="Map"></p>`,
  );
  expect(images).toEqual(["docs/images/map.png"]);
  expect(faults).toEqual([]);
});

test.each(["[a](gone.md)", "[a](rules/second.md#gone)", "[a](#gone)", "![a](images/gone.png)", "[a](../../..)"])(
  "%s is a dead link",
  async (link) => {
    expect((await compile(link)).faults).toEqual([`docs/first.md has a dead link: ${link.match(/\((.*)\)/)[1]}`]);
  },
);

test("a page that is missing, has no title or hides a link in HTML is named", async () => {
  await expect(compileGuide({ name: "Guide", pages: ["docs/gone.md"] })).rejects.toThrow("docs/gone.md");
  await expect(compile("", { "docs/rules/bare.md": "Text" })).rejects.toThrow("docs/rules/bare.md must start");
  expect((await compile('<img src="images/map.png">')).faults).toEqual([expect.stringContaining("in HTML")]);
});

test("brackets in code do not become a dice roll", async () => {
  expect((await compile("`[[1, 2]]`")).html).toContain("<code><span>[</span>[1, 2]]</code>");
});

test("the pack holds every page", async () => {
  const pack = join(temporaryFolder(), "guide");
  await writePack(pack, "journal", [(await compile("Text")).journal]);
  const [journal] = await readPack(pack);
  expect(journal.pages.map(({ name }) => name)).toEqual(["First", "The second page"]);
});

test("two pages with one id are refused", async () => {
  const { journal } = await compile("", { "docs/rules/sec-ond.md": "# Twin" });
  await expect(writePack(temporaryFolder(), "journal", [journal])).rejects.toThrow("share the id rulessecond00000");
});
