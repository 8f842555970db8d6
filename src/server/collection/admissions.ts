// Admits new sessions under a study's state and cap, and assigns their conditions.
import { type Places, takePlace } from "../../study/admission.ts";
import type { SessionName } from "../../study/collection.ts";
import type { Write } from "../database/database.ts";
import type { Queries, SessionRecord } from "../database/tables.ts";
import { RefusalError } from "../refusal.ts";
import { countPlaces } from "./places.ts";
import { blankRecord, byStudy, readRecords, writeRecords } from "./session-records.ts";

export interface Applicant extends SessionName {
  secretHash: string;
  panelHash?: string;
  conditions?: string[];
}

type Outcome = SessionRecord | RefusalError;

/** A panel id is used from a session's first event on, so that a start that broke off locks nobody out. */
async function usedPanelHashes(tx: Queries, applicants: Applicant[]): Promise<Set<string | null | undefined>> {
  const hashes = applicants.flatMap((applicant) => applicant.panelHash ?? []);
  if (hashes.length === 0) return new Set();
  const query = tx.selectFrom("sessions").select("panel_hash").where("panel_hash", "in", hashes);
  return new Set((await query.where("status", "!=", "declined").execute()).map((row) => row.panel_hash));
}

async function admitToStudy(tx: Queries, studyId: string, applicants: Applicant[]): Promise<Outcome[]> {
  const { state, cap } = await tx.selectFrom("studies").selectAll().where("id", "=", studyId).executeTakeFirstOrThrow();
  if (state === "deleted") return applicants.map(() => new RefusalError("deleted"));
  const records = await readRecords(
    tx,
    studyId,
    applicants.map(({ id }) => id),
  );
  const needsCount = cap !== null || applicants.some((applicant) => applicant.conditions);
  const places: Places = needsCount ? await countPlaces(tx, studyId) : new Map();
  const usedPanels = await usedPanelHashes(tx, applicants);
  const admitted: SessionRecord[] = [];

  const outcomes = applicants.map((applicant): Outcome => {
    const known = records.get(applicant.id);
    if (known?.status === "deleted") return new RefusalError("deleted");
    if (known) return known.secret_hash === applicant.secretHash ? known : new RefusalError("token");
    if (usedPanels.has(applicant.panelHash)) return new RefusalError("duplicate");
    const place = takePlace({ state, cap }, applicant.conditions, places);
    if ("refusal" in place) return new RefusalError(place.refusal);
    const record = { ...blankRecord(applicant), secret_hash: applicant.secretHash, condition: place.condition ?? null };
    records.set(record.id, record);
    admitted.push(record);
    return record;
  });
  await writeRecords(tx, admitted);
  return outcomes;
}

export function admit({ tx }: Write, applicants: Applicant[]): Promise<Outcome[]> {
  return byStudy(applicants, (studyId, some) => admitToStudy(tx, studyId, some));
}
