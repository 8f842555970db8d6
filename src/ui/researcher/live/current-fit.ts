// The study's latest live fit, shared by the jobs that need one.
import { choiceKey, type ModelChoice } from "../../../analysis/describe/model-choices.ts";
import type { Fit, FitProgress } from "../../../analysis/fit-result.ts";
import type { StudyResponses } from "../../../store/responses.ts";
import type { ResponseTable } from "../../../study/response-table.ts";
import { runFit } from "../../engine/run-fit.ts";

interface Request {
  /** By default the data choose. */
  choice?: ModelChoice;
  signal?: AbortSignal;
  onProgress?: (progress: FitProgress) => void;
}

/** The table is held weakly, since a large one that is out of date should not stay in memory. */
let latest: { fit: Fit; table: WeakRef<ResponseTable>; key: string } | undefined;

const keyOf = (choice?: ModelChoice): string => (choice ? choiceKey(choice) : "default");

/** The last fit of this model, however old its data. */
export function latestFit(choice?: ModelChoice): Fit | undefined {
  return latest?.key === keyOf(choice) ? latest.fit : undefined;
}

/** A fit of the responses as they are now. It starts warm, so it is not one to save or report. */
export async function currentFit({ table }: StudyResponses, { choice, ...control }: Request = {}): Promise<Fit> {
  const earlier = latestFit(choice);
  if (earlier && latest?.table.deref() === table) return earlier;
  const fit = await runFit(table, { ...choice, warmStart: earlier?.calibration }, control);
  latest = { fit, table: new WeakRef(table), key: keyOf(choice) };
  return fit;
}
