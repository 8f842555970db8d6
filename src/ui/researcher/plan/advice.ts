// The planner's answer, in sentences.
import { groups, least, max, mean, sort } from "d3-array";
import { decimal, lowerFirst, percent } from "../../../charts/format.ts";
import { listed } from "../../../study/words.ts";
import { type Outcome, sizeInWords } from "./figures.ts";
import type { LabelOf } from "./labels.ts";

/** A study that measures its people well can still be too small to say how their traits go together. */
function onCorrelations(outcomes: Outcome[], size: Outcome): string {
  const own = outcomes.filter(
    (row) => sizeInWords(row) === sizeInWords(size) && /^(cor\[|rho_general|rho\[)/.test(row.name),
  );
  const widest = max(own, ({ width }) => width.estimate);
  return widest === undefined ? "" : ` Correlations between traits are then known to within ±${decimal(widest / 2)}.`;
}

/** The smallest study, counted in answers, in which every parameter reaches the wanted correlation. */
export function adviseOnSize(outcomes: Outcome[], wanted: number, labelOf: LabelOf): string {
  const rounded = outcomes.some((row) => row.rounded);
  const judged = outcomes.filter((row) => row.rounded === rounded && !Number.isNaN(row.correlation.estimate));
  const weakest = groups(judged, sizeInWords).map(
    ([, rows]) => least(rows, (row) => row.correlation.estimate) as Outcome,
  );
  const bySize = sort(weakest, (row) => row.persons * row.items);
  const enough = bySize.find((row) => row.correlation.estimate >= wanted);
  const row = enough ?? least(bySize, (each) => -each.correlation.estimate);
  if (!row) return "These data sets are too small for a correlation with the truth.";
  const worst = `${lowerFirst(labelOf(row.name))}, at ${decimal(row.correlation.estimate, 3)}`;
  if (enough) {
    return `Of the sizes tried, the smallest that suffices is ${sizeInWords(row)}: every kind of estimate correlates at least ${decimal(wanted)} with the truth. The weakest is ${worst}.${onCorrelations(outcomes, row)}`;
  }
  const remedy = row.level === "person" ? "items" : "people";
  return `None of the sizes tried reaches a correlation of ${decimal(wanted)} with the truth for every kind of estimate. With ${sizeInWords(row)} the weakest is ${worst}: try more ${remedy}.`;
}

/** Over the sizes that have been fitted both ways. */
export function adviseOnRounding(outcomes: Outcome[], steps: number, labelOf: LabelOf): string | undefined {
  const ofPersons = outcomes.filter(({ level }) => level === "person");
  const changes = groups(ofPersons, ({ name }) => name, sizeInWords).flatMap(([name, sizes]) => {
    const pairs = sizes.map(([, rows]) => sort(rows, ({ rounded }) => rounded)).filter(({ length }) => length === 2);
    const change = mean(pairs, ([drawn, rounded]) => rounded.rmse.estimate / drawn.rmse.estimate - 1);
    return change === undefined ? [] : `${change < 0 ? "" : "+"}${percent(change)} for ${lowerFirst(labelOf(name))}`;
  });
  return changes.length > 0 ? `Rounding to ${steps} steps changes the RMSE by ${listed(changes)}.` : undefined;
}
