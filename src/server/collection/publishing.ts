// Published versions, and whether a study admits participants.
import { type Collection, canonicalJson } from "../../study/collection.ts";
import { EXAMPLE_IDS, loadExample } from "../../study/examples/index.ts";
import type { Study } from "../../study/schema.ts";
import type { Write } from "../database/database.ts";
import { RefusalError } from "../refusal.ts";

/** Sending a version again is harmless. A study that is new to the server starts paused. */
export async function storeVersion(
  { tx, next }: Write,
  study: Study,
  version: number,
  publishedAt: number,
): Promise<void> {
  const known = await tx.selectFrom("studies").select("state").where("id", "=", study.id).executeTakeFirst();
  if (known?.state === "deleted") throw new RefusalError("deleted", "A study with this id has been deleted.");
  const key = { study_id: study.id, version };
  const stored = await tx
    .selectFrom("versions")
    .select("content")
    .where((is) => is.and(key))
    .executeTakeFirst();
  if (stored) {
    if (canonicalJson(JSON.parse(stored.content)) === canonicalJson(study)) return;
    throw new RefusalError("conflict", `The server has a different version ${version} of this study.`);
  }
  const position = next();
  if (!known) await tx.insertInto("studies").values({ id: study.id, state: "paused", cap: null, position }).execute();
  const content = JSON.stringify(study);
  await tx
    .insertInto("versions")
    .values({ ...key, content, published_at: publishedAt, position })
    .execute();
}

/** Opens the built-in studies on a new server, and gives one a new version when Leeway has changed it. */
export async function publishExamples(write: Write): Promise<void> {
  for (const id of EXAMPLE_IDS) {
    const study = (await loadExample(id)) as Study;
    const versions = write.tx.selectFrom("versions").select(["version", "content"]).where("study_id", "=", id);
    const latest = await versions.orderBy("version", "desc").limit(1).executeTakeFirst();
    if (latest?.content === JSON.stringify(study)) continue;
    await storeVersion(write, study, (latest?.version ?? 0) + 1, Date.now());
    if (!latest) await changeCollection(write, id, { state: "open" });
  }
}

export async function changeCollection(
  { tx, next }: Write,
  studyId: string,
  change: Partial<Omit<Collection, "studyId">>,
): Promise<Omit<Collection, "studyId">> {
  const row = await tx
    .updateTable("studies")
    .set({ ...change, position: next() })
    .where("id", "=", studyId)
    .returning(["state", "cap"])
    .executeTakeFirst();
  if (!row || row.state === "deleted") throw new RefusalError(row ? "deleted" : "unknown");
  return { state: row.state, cap: row.cap };
}
