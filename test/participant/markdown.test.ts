import fc from "fast-check";
import { micromark } from "micromark";
import { expect, test } from "vitest";
import { parseMarkdown } from "../../src/ui/participant/parse-markdown.ts";

const escaped = (text) =>
  text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;").replaceAll('"', "&quot;");

function html(node) {
  if (typeof node === "string") return escaped(node);
  const { tag, address, start = 1 } = node;
  const content = node.children.map(html).join("");
  if (tag === "hr") return "<hr />";
  if (tag === "img") return `<img src="${escaped(address)}" alt="${content}" />`;
  const attribute = tag === "a" ? ` href="${escaped(address)}"` : start === 1 ? "" : ` start="${start}"`;
  return `<${tag}${attribute}>${content}</${tag}>`;
}

/** Leeway keeps every line break and a paragraph in every list entry, and nests bold italics the other way. */
const comparable = (markup) =>
  markup
    .replace(/<em><strong>(\w+)<\/strong><\/em>/g, "<strong><em>$1</em></strong>")
    .replace(/<br \/>| title="[^"]*"|\r?\n/g, "")
    .replace(/(<\/?p>)+/g, "¶")
    .replace(/¶(?=<\/?(li|ul|ol)\b)|(?<=<li>|<\/[ou]l>)¶/g, "");
const expectAsCommonMark = (text) =>
  void expect(comparable(parseMarkdown(text).map(html).join(""))).toBe(comparable(micromark(text)));

const PHRASES = [
  "Plain words, with 2 * 3 * 4 and snake_case_names.",
  "**Bold**, *italic*, ***both***, __bold__ and _italic_.",
  "**Bold with *italic*** and *italic with **bold** inside*.",
  "A lone * star, a \\*literal\\* pair and `co*d*e`.",
  'See [our **notice**](https://example.org/a_(b)?x=1&y=2 "Title") or <https://example.org>.',
  "Write to <team@example.org>. ![A chart](chart)",
  "HTML such as <b>this</b> or <img src=x> stays text. [Not a link] (really).",
  "Signed: ________ **مرحبا** 你好*世界*",
];

const BLOCKS = [
  (a) => `# ${a}`,
  (a) => `### ${a}`,
  (a) => `${a}\n===`,
  (a, b) => `${a}\n---\n${b}`,
  (a, b) => `${a}\n${b}`,
  (a, b) => `${a}  \n2024. ${b}`,
  (a, b) => `${a}\n- ${b}\n- ${a}\n${b}`,
  (a, b) => `Steps\n\n3. ${a}\n4. ${b}\n   - ${a}\n   - ${b}\n5. ${a}`,
  (a, b) => `List\n\n* ${a}\n\n  ${b}\n\n* ${b}`,
  (a, b) => `> ${a}\n${b}\n>\n> - ${b}`,
  () => "* * *",
];

test("documents of everyday Markdown come out as from a CommonMark parser", () => {
  const phrase = fc.constantFrom(...PHRASES);
  const block = fc.tuple(fc.constantFrom(...BLOCKS), phrase, phrase).map(([write, a, b]) => write(a, b));
  const document = fc.tuple(fc.array(block, { minLength: 1, maxLength: 4 }), fc.constantFrom("\n", "\r\n"));
  fc.assert(
    fc.property(document, ([blocks, newline]) => expectAsCommonMark(blocks.join("\n\n").replaceAll("\n", newline))),
    { seed: 1, numRuns: 300 },
  );
});

test("no jumble of marks loses a word", () => {
  const pieces = fc.constantFrom(
    "word",
    "word",
    "*",
    "**",
    "_",
    "`",
    "[",
    "]",
    "\n",
    "\n\n",
    "- ",
    "1. ",
    "> ",
    "# ",
    " ",
    "\\",
    "---",
  );
  fc.assert(
    fc.property(fc.array(pieces, { maxLength: 40, size: "max" }), (parts) => {
      const shown = parseMarkdown(parts.join("")).map(html).join("");
      expect(shown.split("word").length).toBe(parts.join("").split("word").length);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("nesting has a limit, past which marks stay text", () => {
  const [quote] = parseMarkdown(`${"> ".repeat(20_000)}deep`);
  expect(html(quote).match(/<blockquote>/g)).toHaveLength(8);
});
