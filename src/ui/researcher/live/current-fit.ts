// The study's latest live fit, shared by the jobs that need one.
import { choiceKey, type ModelChoice } from "../../../analysis/describe/model-choices.ts";
import type { Fit } from "../../../analysis/fit-result.ts";
import type { ResponseTable } from "../../../study/response-table.ts";
import { type RunControl, runFit } from "../../engine/run-fit.ts";

const FIRST_LOOK_DRAWS = 50;
/** With so few people, chains take very long to converge on items that nobody can yet know, so they are kept short. */
const HANDFUL = { people: 5, draws: 400 };
/** Warm starts stay in the mode that they began in, so a study that has grown by this factor starts cold again. */
const GROWTH_BEFORE_COLD_START = 1.5;

interface Request extends RunControl {
  /** By default the data choose. */
  choice?: ModelChoice;
}

interface Kept {
  fit: Fit;
  key: string;
  /** Held weakly, since a large table that is out of date should not stay in memory. */
  table: WeakRef<ResponseTable>;
  /** Of the table at the last cold start. */
  coldRows: number;
}

let latest: Kept | undefined;

/** "first look" and "handful" are runs of a fixed, short length. */
export function runKind({ sampling, participants }: Fit): "first look" | "handful" | "full" {
  if (sampling.draws === FIRST_LOOK_DRAWS) return "first look";
  return sampling.draws === HANDFUL.draws && participants.length < HANDFUL.people ? "handful" : "full";
}

const keyOf = (choice?: ModelChoice): string => (choice ? choiceKey(choice) : "default");

/** The last fit of this model, however old its data. */
export function latestFit(choice?: ModelChoice): Fit | undefined {
  return latest?.key === keyOf(choice) ? latest.fit : undefined;
}

async function refit(table: ResponseTable, { choice, ...control }: Request, draws?: number): Promise<Fit> {
  const key = keyOf(choice);
  const earlier =
    latest?.key === key && table.rowCount < GROWTH_BEFORE_COLD_START * latest.coldRows ? latest : undefined;
  const fit = await runFit(table, { ...choice, draws, warmStart: earlier?.fit.calibration }, control);
  const coldRows = earlier && fit.sampling.warmStarted ? earlier.coldRows : table.rowCount;
  latest = { fit, key, table: new WeakRef(table), coldRows };
  return fit;
}

/** A run too short to converge, which gives rough estimates several times sooner. */
export function firstLook(table: ResponseTable, request: Request): Promise<Fit> {
  return refit(table, request, FIRST_LOOK_DRAWS);
}

/** A fit of these responses. It may start warm, so it is not one to save or report. */
export async function currentFit(table: ResponseTable, request: Request = {}): Promise<Fit> {
  const earlier = latestFit(request.choice);
  const isCurrent = earlier && latest?.table.deref() === table && runKind(earlier) !== "first look";
  return isCurrent
    ? earlier
    : refit(table, request, table.participants.length < HANDFUL.people ? HANDFUL.draws : undefined);
}
