// Who holds a place under a study's cap.
import { sum } from "d3-array";
import { PLACE_KEPT_MS, type Places } from "../../study/admission.ts";
import type { Queries, SessionRecord } from "../database/tables.ts";

export async function countPlaces(tx: Queries, studyId: string): Promise<Places> {
  const rows = await tx
    .selectFrom("sessions")
    .select(({ fn }) => ["condition", fn.countAll<number>().as("count")])
    .where("study_id", "=", studyId)
    .where("status", "in", ["admitted", "running", "finished"])
    .where((is) => is("status", "=", "finished").or("active_at", ">", Date.now() - PLACE_KEPT_MS))
    .groupBy("condition")
    .execute();
  return new Map(rows.map(({ condition, count }) => [condition ?? "", count]));
}

/** Whether a session has been silent for so long that its place may have gone to somebody else. */
export function hasLapsed({ status, active_at }: SessionRecord): boolean {
  return (status === "admitted" || status === "running") && active_at <= Date.now() - PLACE_KEPT_MS;
}

/** Gives the free places to those who return within one transaction. It counts only if somebody does. */
export class FreePlaces {
  private left?: number;

  constructor(
    private readonly tx: Queries,
    private readonly studyId: string,
    private readonly cap: number | null,
  ) {}

  async take(): Promise<boolean> {
    if (this.cap === null) return true;
    this.left ??= this.cap - sum((await countPlaces(this.tx, this.studyId)).values());
    return this.left-- > 0;
  }
}
