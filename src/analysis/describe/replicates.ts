// Posterior predictive replicates: the answers that the fitted model would have the same people give again.
import { group, min, pairs, range, shuffler } from "d3-array";
import { Random } from "../../stats/random.ts";
import { analysedRows, type ResponseTable, type TableItem } from "../../study/response-table.ts";
import { selectRows } from "../../study/table-parts.ts";
import type { Fit } from "../fit-result.ts";
import { drawAnswers } from "../simulate.ts";
import { posteriorOf } from "./estimates.ts";
import type { Checked } from "./predictive.ts";

const REPLICATES = 50;
/** A larger study is checked on a random sample of its people, with about this many answers. */
const MOST_ANSWERS = 20_000;
const FINEST_GRID = 1000;
const COARSEST_GRID = 4;

/** The step of a slider whose file did not state one, if all its positions lie on an even grid. */
export function inferStep(positions: Iterable<number>, low: number, high: number): number | undefined {
  const distinct = [...new Set([low, high, ...positions])].filter(Number.isFinite).sort((a, b) => a - b);
  const smallestGap = min(pairs(distinct, (a, b) => b - a)) ?? 0;
  const fits = (steps: number): boolean =>
    steps >= COARSEST_GRID &&
    steps <= FINEST_GRID &&
    distinct.every((position) => {
      const count = ((position - low) * steps) / (high - low);
      return Math.abs(count - Math.round(count)) < 0.02;
    });
  const steps = [Math.round((high - low) / smallestGap), Math.round(high - low)].find(fits);
  return steps && (high - low) / steps;
}

function withSteps(table: ResponseTable): TableItem[] {
  const slider = (item: TableItem): string => `${item.kind} ${item.min} ${item.max}`;
  const steps = new Map<string, number | undefined>();
  for (const [key, rows] of group(range(table.rowCount), (row) => slider(table.items[table.item[row]]))) {
    const item = table.items[table.item[rows[0]]];
    const positions = rows.flatMap((row) => [table.value[row], table.lower[row], table.upper[row]]);
    steps.set(key, inferStep(positions, item.min, item.max));
  }
  return table.items.map((item) => ({ ...item, step: item.step ?? steps.get(slider(item)) }));
}

/** The answers that the checks compare with: all that the model read, or those of a random sample of people. */
function checkedAnswers(table: ResponseTable, fit: Fit): ResponseTable {
  const modelled = new Set(fit.spec.items.map(({ id }) => id));
  const isModelled = table.items.map(({ id }) => modelled.has(id));
  const rows = analysedRows(table).filter((row) => isModelled[table.item[row]]);
  const random = new Random(fit.seed, 1);
  const people = shuffler(() => random.uniform())([...new Set(rows.map((row) => table.participant[row]))]);
  const chosen = new Set(people.slice(0, Math.ceil((people.length * MOST_ANSWERS) / rows.length)));
  const checked = selectRows(
    table,
    rows.filter((row) => chosen.has(table.participant[row])),
  );
  return { ...checked, items: withSteps(checked) };
}

/** Each replicate has the observed rows, answered anew from one joint draw, on the sliders' own grids. */
export function replicateAnswers(table: ResponseTable, fit: Fit): Checked<ResponseTable> {
  const observed = checkedAnswers(table, fit);
  const posterior = posteriorOf(fit);
  const random = new Random(fit.seed, 2);
  const count = Math.min(REPLICATES, fit.sample.count);
  const draws = range(count).map((k) => posterior.draw(Math.floor((k * fit.sample.count) / count)));
  return { observed, replicated: draws.map((draw) => drawAnswers(fit.spec, observed, draw, random)) };
}
