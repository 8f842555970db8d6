// PSIS-LOO and WAIC of a fit, per part and in total. The draws-by-answers matrix exists only a slice at a time.
import { layoutOf } from "../models/models.ts";
import { type ModelData, observationCount, slicePersons } from "../models/observations.ts";
import type { PartName } from "../models/spec.ts";
import type { PointwiseColumns } from "./cross-validate.ts";
import type { Draws } from "./draws.ts";
import type { Criteria, Estimate, Fit, PartCriteria } from "./fit-result.ts";
import { type AnyEngine, share } from "./pool.ts";
import type { Report } from "./run.ts";

const MOST_DRAWS = 4000;
const SLICE_OBSERVATIONS = 1000;
const HIGH_PARETO_K = 0.7;
/** The share of high Pareto k from which the sum is not to be trusted. */
const UNRELIABLE_SHARE = 0.01;

type Observed = PointwiseColumns & { row: Uint32Array };

/** The sum of pointwise values, with its standard error. */
export function sumWithError(values: Float64Array): Estimate {
  const estimate = values.reduce((a, b) => a + b, 0);
  const squares = values.reduce((sum, value) => sum + (value - estimate / values.length) ** 2, 0);
  return { estimate, se: Math.sqrt((values.length * squares) / (values.length - 1)) };
}

/** Joins the pieces in the order of the table's rows, so that two models' entries line up. */
function join(pieces: Observed[]): Observed {
  const concatenate = (name: keyof Observed): Float64Array => {
    const joined = new Float64Array(pieces.reduce((sum, { row }) => sum + row.length, 0));
    let at = 0;
    for (const piece of pieces) {
      joined.set(piece[name], at);
      at += piece.row.length;
    }
    return joined;
  };
  const rows = concatenate("row");
  const order = Uint32Array.from(rows.keys()).sort((a, b) => rows[a] - rows[b]);
  const sorted = (name: keyof Observed): Float64Array => {
    const values = concatenate(name);
    return values.map((_, k) => values[order[k]]);
  };
  const [lpd, elpdLoo, elpdWaic, paretoK] = (["lpd", "elpdLoo", "elpdWaic", "paretoK"] as const).map(sorted);
  return { row: order.map((k) => rows[k]), lpd, elpdLoo, elpdWaic, paretoK };
}

function total({ lpd, ...pointwise }: Observed): PartCriteria {
  const { elpdLoo, elpdWaic, paretoK } = pointwise;
  const highParetoK = paretoK.filter((k) => k > HIGH_PARETO_K).length;
  return {
    elpd_loo: sumWithError(elpdLoo),
    p_loo: sumWithError(lpd.map((value, k) => value - elpdLoo[k])),
    waic: sumWithError(elpdWaic.map((value) => -2 * value)),
    p_waic: sumWithError(lpd.map((value, k) => value - elpdWaic[k])),
    highParetoK,
    reliable: highParetoK <= UNRELIABLE_SHARE * lpd.length,
    pointwise,
  };
}

function sliceDraw(
  draw: Float32Array,
  structuralCount: number,
  everyone: number,
  first: number,
  end: number,
): Float32Array {
  const dimensions = (draw.length - structuralCount) / everyone;
  const sliced = new Float32Array(structuralCount + dimensions * (end - first));
  sliced.set(draw.subarray(0, structuralCount));
  for (let d = 0, to = structuralCount; d < dimensions; d++) {
    for (let person = first; person < end; person++) sliced[to++] = draw[structuralCount + d * everyone + person];
  }
  return sliced;
}

export async function criteriaOf(
  data: ModelData,
  structuralCount: number,
  draws: Draws,
  engines: AnyEngine[],
  report: Report,
): Promise<Criteria> {
  const used = draws.spread(MOST_DRAWS);
  const { personCount } = data;
  const perSlice = Math.ceil((SLICE_OBSERVATIONS * personCount) / observationCount(data));
  const task = async (engine: AnyEngine, index: number): Promise<Observed[]> => {
    const [first, end] = [index * perSlice, Math.min(personCount, (index + 1) * perSlice)];
    const slice = slicePersons(data, first, end);
    const sliced = used.map((draw) => sliceDraw(draw, structuralCount, personCount, first, end));
    return (await engine.crossValidate(slice, sliced)).map((columns, p) => ({ ...columns, row: slice.parts[p].row }));
  };
  const slices = await share(engines, Math.ceil(personCount / perSlice), task, (done) =>
    report("cross-validating", done),
  );

  const names = layoutOf(data.spec).parts.map(({ response }) => response.part);
  const parts: Partial<Record<PartName, PartCriteria>> = {};
  for (const name of new Set(names))
    parts[name] = total(join(slices.flatMap((slice) => slice.filter((_, p) => names[p] === name))));
  const { pointwise: _, ...overall } = total(join(slices.flat()));
  return { ...parts, total: { ...overall, reliable: Object.values(parts).every((part) => part.reliable) } };
}

export function criteriaNotes({ criteria, answers }: Pick<Fit, "criteria" | "answers">): string[] {
  return (Object.keys(answers) as PartName[]).flatMap((name) => {
    const part = criteria?.[name];
    if (!part || part.reliable) return [];
    const count = `${part.highParetoK} of ${answers[name]} Pareto k are above ${HIGH_PARETO_K}`;
    return [`LOO and WAIC of the part "${name}" are unreliable: ${count}, as single answers sway the fit too much.`];
  });
}
