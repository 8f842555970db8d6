// A Web Worker that runs the planner's replications, and reads a saved fit as a pilot.
import { expose } from "comlink";
import { posteriorOf } from "../../../analysis/describe/estimates.ts";
import { type Pilot, pilotOf } from "../../../analysis/recovery/pilot.ts";
import { replicate } from "../../../analysis/recovery/replicate.ts";
import { readFit } from "../../../store/fits.ts";

async function readPilot(studyId: string, fitId: string): Promise<Pilot> {
  const { fit } = await readFit(studyId, fitId);
  return pilotOf(fit.spec, posteriorOf(fit).of);
}

const api = { replicate, readPilot };
export type PlanWorker = typeof api;
expose(api);
