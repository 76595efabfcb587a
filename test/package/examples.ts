/** The code examples in README.md and docs/. */
import { readdirSync, readFileSync } from "node:fs";
import { marked } from "marked";

const pages = () => [
  ...readdirSync(".").filter((file) => file === "README.md"),
  ...readdirSync("docs", { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".md"))
    .map((file) => `docs/${file}`),
];

/** A block's fence gives its language, and then its name if it is a file of an example module. */
function blocksOf(page) {
  const blocks = [];
  marked.walkTokens(marked.lexer(readFileSync(page, "utf8")), ({ type, lang = "", text }) => {
    const [language, file] = lang.split(" ");
    if (type === "code") blocks.push({ name: `${page}, block ${blocks.length + 1}`, page, language, file, code: text });
  });
  return blocks;
}

const blocks = pages().flatMap(blocksOf);
const scripts = blocks.filter(({ language, file }) => ["js", "javascript"].includes(language) && !file);

export const nodeExamples = scripts.filter(({ code }) => code.includes('from "sensor-ops"'));
export const macroExamples = scripts.filter((block) => !nodeExamples.includes(block));
export const fileExamples = blocks.filter(({ file }) => file);

/** Turns each `expression; // => literal` line into a call of `shows(expression, literal)`. */
export function withAssertions(code) {
  const rewritten = code.replace(/^(.+); \/\/ => (.+)$/gm, "shows($1, $2);");
  if (/\/\/\s*=>/.test(rewritten)) throw new Error('Write an assertion on one line, as "expression; // => literal".');
  return rewritten;
}
