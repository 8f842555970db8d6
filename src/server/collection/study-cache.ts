// Published versions never change, so each process parses one only once.
import { participantCopy } from "../../study/items.ts";
import type { Study } from "../../study/schema.ts";
import { SharedBody } from "../app-files.ts";
import type { Queries } from "../database/tables.ts";
import { RefusalError } from "../refusal.ts";

export interface CachedVersion {
  study: Study;
  /** The participant's copy, which has no answer keys. */
  copy: SharedBody;
}

const MOST_VERSIONS = 100;

/** Refuses a study that is unknown or deleted. */
export async function latestVersion(db: Queries, studyId: string): Promise<number> {
  const row = await db
    .selectFrom("studies")
    .leftJoin("versions", "versions.study_id", "studies.id")
    .select("version")
    .where("id", "=", studyId)
    .orderBy("version", "desc")
    .executeTakeFirst();
  if (!row?.version) throw new RefusalError(row ? "deleted" : "unknown");
  return row.version;
}

export class StudyCache {
  private readonly versions = new Map<string, Promise<CachedVersion>>();

  constructor(private readonly db: Queries) {}

  /** Call it outside a write. It may return a version of a study that has since been deleted. */
  get(studyId: string, version: number): Promise<CachedVersion> {
    const key = `${studyId} ${version}`;
    let cached = this.versions.get(key);
    if (!cached) {
      if (this.versions.size >= MOST_VERSIONS) this.versions.delete(this.versions.keys().next().value as string);
      cached = this.load(studyId, version);
      cached.catch(() => this.versions.delete(key));
      this.versions.set(key, cached);
    }
    return cached;
  }

  private async load(studyId: string, version: number): Promise<CachedVersion> {
    await latestVersion(this.db, studyId);
    const row = await this.db
      .selectFrom("versions")
      .select("content")
      .where((is) => is.and({ study_id: studyId, version }))
      .executeTakeFirst();
    if (!row) throw new RefusalError("unknown", `The server has no version ${version} of this study.`);
    const study: Study = JSON.parse(row.content);
    const copy = Buffer.from(JSON.stringify({ version, study: participantCopy(study) }));
    return { study, copy: new SharedBody(copy, "application/json") };
  }
}
