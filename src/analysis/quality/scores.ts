// A few raw scores that sum up each person, among which outliers are sought.
import { count } from "d3-array";
import type { TableItem } from "../../study/response-table.ts";
import { type Answers, centredByItem, totalsByGroup } from "./answers.ts";
import { FEWEST_ANSWERS, FEWEST_TO_COMPARE } from "./flag.ts";
import { medianOf } from "./robust.ts";

export interface Score {
  /** Begins a sentence. */
  name: string;
  /** By person; NaN where there are too few answers. */
  values: Float64Array;
}

const LEVEL_NAMES = new Map([
  ["dual", "Mean location"],
  ["single", "Mean single-slider answer"],
  ["accuracy", "Share correct"],
]);
/** Past this many scales, all of a kind's items are scored together. */
const MOST_SCALES = 20;

interface Groups {
  names: string[];
  /** By item; −1 for an item in no group. */
  groupOf: number[];
}

function groupItems(items: TableItem[], nameOf: (kind: string) => string | undefined): Groups {
  const scales = new Set(items.filter(({ kind }) => nameOf(kind)).map(({ scale }) => scale));
  const byScale = scales.size > 1 && scales.size <= MOST_SCALES;
  const labels = items.map(({ kind, scale }) => {
    const name = nameOf(kind);
    return name && byScale && scale ? `${name} on ${scale}` : name;
  });
  const names = [...new Set(labels)].filter((name) => name !== undefined);
  return { names, groupOf: labels.map((label) => (label ? names.indexOf(label) : -1)) };
}

/** Somebody with less than half of the usual number of answers has no score, since it would be mostly noise. */
function meanScores(answers: Answers, values: Float64Array, { names, groupOf }: Groups): Score[] {
  const { sums, counts } = totalsByGroup(answers, values, groupOf, names.length);
  return names.map((name, group) => {
    const cells = answers.table.participants.map((_, person) => person * names.length + group);
    const fewest = medianOf(cells.map((cell) => counts[cell] || Number.NaN)) / 2;
    return {
      name,
      values: Float64Array.from(cells, (cell) => (counts[cell] >= fewest ? sums[cell] / counts[cell] : Number.NaN)),
    };
  });
}

/** How far slider answers lie from what the item's mean and the person's own mean on that scale suggest. */
function scatterScore(answers: Answers, centred: Float64Array): Score {
  const { table } = answers;
  const { names, groupOf } = groupItems(table.items, (kind) =>
    kind === "accuracy" ? undefined : LEVEL_NAMES.get(kind),
  );
  const { sums, counts } = totalsByGroup(answers, centred, groupOf, names.length);
  const values = Float64Array.from(table.participants, (_, person) => {
    let [squares, freedom] = [0, 0];
    for (const row of answers.of(person)) {
      if (groupOf[table.item[row]] < 0 || Number.isNaN(centred[row])) continue;
      const cell = person * names.length + groupOf[table.item[row]];
      squares += (centred[row] - sums[cell] / counts[cell]) ** 2;
      freedom += 1 - 1 / counts[cell];
    }
    return freedom >= FEWEST_ANSWERS ? Math.sqrt(squares / freedom) : Number.NaN;
  });
  return { name: "Scatter of answers", values };
}

export function personScores(answers: Answers): Score[] {
  const { items } = answers.table;
  const level = centredByItem(answers, answers.level);
  const width = centredByItem(answers, answers.width);
  const levelGroups = groupItems(items, (kind) => LEVEL_NAMES.get(kind));
  const widthGroups = groupItems(items, (kind) => (kind === "dual" ? "Mean width" : undefined));
  const scores = [
    ...meanScores(answers, level, levelGroups),
    ...meanScores(answers, width, widthGroups),
    scatterScore(answers, level),
  ];
  return scores.filter(({ values }) => count(values) >= FEWEST_TO_COMPARE);
}
