// Every export, read back by R's read.csv, readxl and haven, against the answers that went in.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { runnerImport } from "vite";

globalThis.LEEWAY_VERSION = "check";
const load = async (path) => (await runnerImport(`./src/${path}`)).module;
const { WRITERS } = await load("exchange/formats.ts");
const { blankTable } = await load("study/response-table.ts");

const item = (id, kind, label, min = Number.NaN, max = Number.NaN) => ({
  id,
  kind,
  label,
  min,
  max,
  scale: "",
  reverse: false,
});
const ITEMS = [
  item("E1", "dual", "Ich bin gesprächig.", 0, 100),
  item("mood", "single", "心情", -100, 100),
  item("sum", "accuracy", "2 + 2"),
  item("agree", "likert", "It went well."),
  item("note", "text", "Anything else?"),
];
const optionLabels = new Map([
  ["agree", new Map(Object.entries({ 1: "Not at all", 2: "Très bien" }))],
  ["sum", new Map(Object.entries({ a: "Four", b: "Five" }))],
]);
const ANSWERS = [
  { participant: "007", item: "E1", lower: 0, upper: 0, rt_ms: 812.345 },
  { participant: "007", item: "mood", value: -99, rt_ms: 1e-3 },
  { participant: "007", item: "sum", correct: 1, response: "a", rt_ms: 3.2e9 },
  { participant: "007", item: "note", response: 'Sie sagte: "nein",\nمرحبا; <b>&' },
  { participant: "7", item: "E1", rt_ms: 400 },
  { participant: "7", item: "mood", value: 100 / 3, rt_ms: 152 },
  { participant: "7", item: "agree", response: "2" },
  { participant: "7", item: "note", response: "=1+1" },
  { participant: "李", item: "E1", lower: 12.5, upper: 100, rt_ms: 151 },
  { participant: "李", item: "sum", correct: 0, response: "b" },
  { participant: "李", item: "note", response: `${"Ein längerer Text 很长. ".repeat(40)}Ende` },
];
const FIELDS = {
  value: "value",
  lower: "lower",
  upper: "upper",
  correct: "correct",
  response: "response",
  rt_ms: "rtMs",
};

const table = blankTable(["007", "7", "李"], ITEMS, ANSWERS.length);
for (const [row, answer] of ANSWERS.entries()) {
  table.participant[row] = table.participants.indexOf(answer.participant);
  table.item[row] = ITEMS.findIndex(({ id }) => id === answer.item);
  for (const [field, column] of Object.entries(FIELDS)) if (field in answer) table[column][row] = answer[field];
}

const folder = mkdtempSync(join(tmpdir(), "leeway-exports-"));
const NAMES = {
  long: "long.csv",
  wide: "wide.csv",
  xlsx: "book.xlsx",
  sav: "wide.sav",
  "sav-long": "long.sav",
  codebook: "codebook.csv",
  "psych-ds": "psych-ds.csv",
};
for (const [format, name] of Object.entries(NAMES)) {
  const output = await WRITERS[format]({ title: "Check", table, optionLabels }, () => {});
  await writeFile(
    join(folder, name),
    output.pieces ?? output.files.find((file) => file.name.startsWith("data/")).pieces,
  );
}
const script = `
  csv <- function(name, ...) read.csv(name, check.names = FALSE, encoding = "UTF-8", ...)
  answers <- function(name) csv(name, colClasses = c(participant = "character"))
  sav <- function(name) haven::zap_labels(haven::read_sav(name))
  sheet <- function(name) readxl::read_excel("book.xlsx", name, trim_ws = FALSE)
  coded <- haven::read_sav("wide.sav", user_na = TRUE)
  described <- lapply(coded, function(x) list(
    label = attr(x, "label", exact = TRUE), labels = as.list(attr(x, "labels")),
    missing = as.list(attr(x, "na_values")), values = as.list(as.vector(unclass(x)))))
  cat(jsonlite::toJSON(auto_unbox = TRUE, digits = I(17), list(
    long = list(csv = answers("long.csv"), psychDsCsv = answers("psych-ds.csv"), xlsx = sheet("Long"), sav = sav("long.sav")),
    wide = list(csv = answers("wide.csv"), xlsx = sheet("Wide"), sav = sav("wide.sav")),
    codebook = csv("codebook.csv"), described = described)))`;
const env = { ...process.env, LC_ALL: "C.UTF-8" };
const read = JSON.parse(execFileSync("Rscript", ["-"], { input: script, cwd: folder, env, encoding: "utf8" }));
rmSync(folder, { recursive: true });

/** CSV keeps a formula as text by a leading apostrophe; the other formats have cells of text. */
function assertCell(format, actual, expected, where) {
  const wanted = /csv/i.test(format) && /^=/.test(expected) ? `'${expected}` : expected;
  assert.equal(String(actual ?? ""), String(wanted ?? ""), `${format}, ${where}`);
}

for (const [format, rows] of Object.entries(read.long)) {
  assert.equal(rows.length, ANSWERS.length);
  for (const [row, answer] of ANSWERS.entries()) {
    for (const field of ["participant", "item", ...Object.keys(FIELDS)])
      assertCell(format, rows[row][field], answer[field], `long row ${row + 1}, ${field}`);
  }
}
const WIDE_COLUMNS = {
  E1: { E1_lower: "lower", E1_upper: "upper", E1_rt_ms: "rt_ms" },
  mood: { mood: "value", mood_rt_ms: "rt_ms" },
  sum: { sum: "correct", sum_response: "response", sum_rt_ms: "rt_ms" },
  agree: { agree: "response" },
  note: { note: "response" },
};
for (const [format, rows] of Object.entries(read.wide)) {
  assert.deepEqual(
    rows.map((row) => row.participant),
    table.participants,
  );
  for (const row of rows) {
    for (const [id, columns] of Object.entries(WIDE_COLUMNS)) {
      const answer = ANSWERS.find((each) => each.participant === row.participant && each.item === id) ?? {};
      for (const [column, field] of Object.entries(columns))
        assertCell(format, row[column], answer[field], `${row.participant}, ${column}`);
    }
  }
}

const { E1_lower: lower, mood, agree, sum_response: option } = read.described;
assert.equal(lower.label, "Ich bin gesprächig. (lower bound)");
assert.deepEqual(
  [lower.values, lower.missing],
  [
    [0, -98, 12.5],
    [-98, -99],
  ],
);
assert.deepEqual([mood.label, mood.values, mood.missing], ["心情", [-99, 100 / 3, -999], [-998, -999]]);
assert.deepEqual(agree.labels, {
  "Not at all": 1,
  "Très bien": 2,
  "Shown, but not answered": -98,
  "Not shown, or no record": -99,
});
assert.deepEqual(option.labels, { Four: "a", Five: "b" });
const entry = read.codebook.find(({ variable }) => variable === "agree");
assert.deepEqual(
  [entry.description, entry.values, entry.filled],
  ["It went well.", "1 = Not at all; 2 = Très bien", 1],
);
console.log(`R reads ${Object.keys(NAMES).join(", ")} with the values, labels and missing codes that went in.`);
