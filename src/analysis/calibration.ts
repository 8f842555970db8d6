// A fit's draws of everything but the persons, kept for scoring and for warm starts.
import type { ModelData } from "../models/observations.ts";
import type { Calibration } from "./fit-result.ts";

/** A calibration can travel to participants inside a study, so it holds no more than scoring needs. */
export function calibrationOf(
  { spec, personCount }: ModelData,
  variables: string[],
  draws: Float32Array[],
): Calibration {
  const rounded = (draw: Float32Array): number[] => variables.map((_, k) => Number(draw[k].toPrecision(4)));
  const items = spec.items.map(({ label: _, ...item }) => item);
  return { format: 1, spec: { ...spec, items }, participants: personCount, variables, draws: draws.map(rounded) };
}

/** The calibration's draws with these variables in order; NaN for one that it lacks. */
export function alignedDraws(calibration: Calibration, variables: string[]): Float64Array[] {
  const places = new Map(calibration.variables.map((name, place) => [name, place]));
  const order = variables.map((name) => places.get(name) ?? -1);
  return calibration.draws.map((draw) => new Float64Array(order.map((place) => draw[place] ?? Number.NaN)));
}

/** A start for each chain, unless the calibration is of another model or of far fewer people. */
export function startsFrom(
  calibration: Calibration | undefined,
  data: ModelData,
  variables: string[],
  chains: number,
): Float64Array[] | undefined {
  if (calibration?.spec.model !== data.spec.model) return undefined;
  if (calibration.participants < Math.max(5, data.personCount / 2)) return undefined;
  const draws = alignedDraws(calibration, variables);
  if (draws[0].some(Number.isNaN)) return undefined;
  return Array.from({ length: chains }, (_, chain) => draws[Math.floor((chain * draws.length) / chains)]);
}
