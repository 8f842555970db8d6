// The saved fits of all studies, as choices of a pilot.
import { modelTitle } from "../../../analysis/describe/model-choices.ts";
import type { ModelName } from "../../../models/spec.ts";
import { listFits } from "../../../store/fits.ts";
import { counted } from "../../../study/words.ts";
import { dateAndTime } from "../../controls/dates.ts";
import { readListings } from "../studies/listing.ts";
import { titleOf } from "../studies/title.ts";

export interface PilotChoice {
  /** As the form holds it. */
  value: string;
  label: string;
  model: ModelName;
  description: string;
}

export async function listPilots(): Promise<PilotChoice[]> {
  const ofStudies = (await readListings()).map(async ({ row: { studyId, study } }) =>
    (await listFits(studyId)).map((fit) => ({
      value: `${studyId}/${fit.fitId}`,
      label: `Pilot: ${titleOf(study)} (${fit.model.toUpperCase()}, ${dateAndTime(fit.createdAt)})`,
      model: fit.model,
      description: `${modelTitle(fit)}, fitted to ${counted(fit.participants, "person", "people")}.${fit.converged ? "" : " Its chains did not converge."}`,
    })),
  );
  return (await Promise.all(ofStudies)).flat();
}
