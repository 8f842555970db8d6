// Random response tables, with every kind of item and awkward ids and texts.
import fc from "fast-check";
import { blankTable } from "../../src/study/response-table.ts";

const AWKWARD = [
  "007",
  "NA",
  "__proto__",
  "constructor",
  "=1+1",
  "-x",
  "'=a",
  "@b",
  "a,b",
  'say "hi"',
  "x;y",
  "名前",
  "مرحبا",
  "1e3",
  "a\nb",
];
const id = fc.oneof(fc.constantFrom(...AWKWARD), fc.stringMatching(/^[a-z]\d{1,3}$/));
const text = fc.oneof(
  fc.constantFrom(...AWKWARD, "none", " padded ", "-5", "1,5", "two\r\nlines", "<&>"),
  fc.string({ unit: "grapheme", maxLength: 8 }),
);
const maybe = (arbitrary, otherwise) =>
  fc.oneof({ arbitrary, weight: 4 }, { arbitrary: fc.constant(otherwise), weight: 1 });

const item = fc
  .record({
    id,
    kind: fc.constantFrom("single", "dual", "accuracy", "text", "likert"),
    scale: fc.constantFrom("", "NA", "warmth", "=sum"),
    range: fc.constantFrom([0, 100], [1, 101], [-50, 50], [0, 1], [1, 7]),
    reverse: fc.boolean(),
    label: fc.constantFrom(undefined, "I like people, mostly.", "+ 很好"),
  })
  .map(({ range, label, ...rest }) => {
    const [min, max] = ["single", "dual"].includes(rest.kind) ? range : [Number.NaN, Number.NaN];
    return { ...rest, min, max, ...(label && { label }) };
  });

const row = fc.record({
  person: fc.nat(3),
  item: fc.nat(4),
  attempt: maybe(fc.constant(1), 2),
  shares: fc.tuple(fc.nat(8), fc.nat(8)),
  isAnswered: maybe(fc.constant(true), false),
  text,
  rtMs: maybe(
    fc.oneof(fc.double({ min: 1e-4, max: 1e12, noNaN: true }), fc.constantFrom(1.234, 812.345, 9)),
    Number.NaN,
  ),
  rtValid: maybe(fc.constant(1), 0),
  timedOut: maybe(fc.constant(0), 1),
  excluded: maybe(fc.constant(0), 1),
  position: maybe(fc.integer({ min: -3, max: 60 }), Number.NaN),
});

function fillAnswer(table, at, { shares, text }) {
  const { kind, min, max } = table.items[table.item[at]];
  const [lower, upper] = shares.map((share) => min + ((max - min) * share) / 8).sort((a, b) => a - b);
  if (kind === "single") table.value[at] = lower;
  if (kind === "dual") [table.lower[at], table.upper[at]] = [lower, upper];
  if (kind === "accuracy") [table.correct[at], table.response[at]] = [shares[0] % 2, `o${shares[1]}`];
  if (kind === "likert") table.response[at] = String(shares[0]);
  if (kind === "text") table.response[at] = text || "x";
}

export const responseTables = fc
  .record({
    participants: fc.uniqueArray(id, { minLength: 4, maxLength: 4 }),
    items: fc.uniqueArray(item, { minLength: 5, maxLength: 5, selector: (each) => each.id }),
    rows: fc.uniqueArray(row, {
      minLength: 1,
      maxLength: 30,
      selector: (each) => `${each.person} ${each.item} ${each.attempt}`,
    }),
  })
  .map(({ participants, items, rows }) => {
    const table = blankTable(participants, items, rows.length);
    for (const [at, each] of rows.entries()) {
      table.participant[at] = each.person;
      for (const name of ["item", "attempt", "rtMs", "rtValid", "timedOut", "excluded"]) table[name][at] = each[name];
      if (each.isAnswered || at === 0) fillAnswer(table, at, each);
    }
    table.extra.set(
      "position",
      Float64Array.from(rows, (each) => each.position),
    );
    table.extra.set(
      "panel_id",
      rows.map((each) => `00${each.person}`),
    );
    table.extra.set(
      "input",
      rows.map((each) => ["", "touch", "=mouse"][each.shares[0] % 3]),
    );
    return table;
  });
