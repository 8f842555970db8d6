// Syncs drafts, exclusions, imports and fits.
import type { SealedDocument } from "../../study/feed.ts";
import { isInputError } from "../../study/input-error.ts";
import { api, studyPath } from "../api.ts";
import { type Agreement, DOCUMENT_TABLES, type DocumentTable, db, documents, type StudyDocument } from "../database.ts";
import { isStudyDeleted } from "../deletion.ts";
import { settle } from "./conflicts.ts";
import { seal, unseal } from "./seal.ts";
import type { Reporter } from "./status.ts";

/** A document whose state here is not the one agreed with the server. */
export type Change = Omit<Agreement, "position"> & { table: DocumentTable };

export const LARGE_TRANSFER = { patienceMs: 900_000 };
const BATCH = { documents: 500, characters: 4_000_000 };
const NOUNS: Record<DocumentTable, string> = {
  studies: "draft",
  exclusions: "exclusion",
  imports: "import",
  fits: "saved fit",
};

const keyOf = ({ table, id }: Pick<Agreement, "table" | "id">): string => `${table}/${encodeURIComponent(id)}`;
const nameOf = (row: Pick<Agreement, "studyId" | "table" | "id">): string => `${row.studyId}/${keyOf(row)}`;
const involved = (): string[] => [...DOCUMENT_TABLES, "agreements", "tombstones"];

/** Reads the time stamps from their index, and none of the documents. */
export function changedDocuments(): Promise<Change[]> {
  return db.transaction("r", involved(), async () => {
    const agreements = await db.agreements.toArray();
    const present = agreements.filter((agreed) => agreed.table !== "versions" && !agreed.isDeleted);
    const unseen = new Map(present.map((agreed) => [nameOf(agreed), agreed]));
    const changes: Change[] = [];
    for (const table of DOCUMENT_TABLES) {
      await documents(table)
        .orderBy("updatedAt")
        .eachKey((updatedAt, { primaryKey: [studyId, id] }) => {
          const here = { studyId, table, id, updatedAt: updatedAt as number, isDeleted: false };
          if (unseen.get(nameOf(here))?.updatedAt !== updatedAt) changes.push(here);
          unseen.delete(nameOf(here));
        });
    }
    return [...changes, ...[...unseen.values()].map((gone) => ({ ...gone, isDeleted: true }) as Change)];
  });
}

async function sendBatch(batch: { change: Change; content: string | null }[]): Promise<void> {
  const sealed = batch.map(({ change, content }) => ({ ...change, key: keyOf(change), content }));
  const { position } = await api<{ position: number }>("POST", "documents", {
    body: { documents: sealed },
    ...LARGE_TRANSFER,
  });
  await db.agreements.bulkPut(batch.map(({ change }) => ({ ...change, position })));
}

const tooLarge = new Set<string>();

export async function pushDocuments(reporter: Reporter): Promise<void> {
  let batch: Parameters<typeof sendBatch>[0] = [];
  let characters = 0;
  for (const change of await changedDocuments()) {
    const { table, studyId, id } = change;
    const state = `${nameOf(change)} ${change.updatedAt}`;
    if (tooLarge.has(state)) continue;
    const row = await documents(table).get([studyId, id]);
    try {
      const content = row ? seal(row) : null;
      batch.push({ change: { ...change, updatedAt: row?.updatedAt ?? Date.now(), isDeleted: !row }, content });
      characters += content?.length ?? 0;
    } catch (error) {
      if (!isInputError(error)) throw error;
      tooLarge.add(state);
      await reporter.problem(studyId, `One ${NOUNS[table]} was not sent. ${error.message}`);
    }
    if (batch.length < BATCH.documents && characters < BATCH.characters) continue;
    await sendBatch(batch);
    [batch, characters] = [[], 0];
  }
  if (batch.length > 0) await sendBatch(batch);
}

export function nameIn({ studyId, key }: SealedDocument): { studyId: string; table: DocumentTable; id: string } {
  const [table, id] = key.split("/");
  return { studyId, table: table as DocumentTable, id: decodeURIComponent(id) };
}

/** False for the echo of this browser's own change, and for anything older. */
async function isNews(remote: SealedDocument): Promise<boolean> {
  const { studyId, table, id } = nameIn(remote);
  const agreed = await db.agreements.get([studyId, table, id]);
  return remote.position > (agreed?.position ?? 0) && !(await isStudyDeleted(studyId));
}

/** Resolves to what the researcher must be told, if anything. */
async function applyDocument(remote: SealedDocument): Promise<string | undefined> {
  if (!(await isNews(remote))) return undefined;
  const { studyId, table, id } = nameIn(remote);
  const { updatedAt, position, content } = remote;
  const [agreed, local] = await Promise.all([
    db.agreements.get([studyId, table, id]),
    documents(table).get([studyId, id]),
  ]);
  const agreedAt = agreed?.isDeleted ? undefined : agreed?.updatedAt;
  const isChangedHere = local?.updatedAt !== agreedAt;
  // A new or restored server may hold an earlier state of this browser's own draft, which is no rival to it.
  const mayBeOwn = table === "studies" && !agreed?.position;
  const isConflict = isChangedHere && local && content && local.updatedAt !== updatedAt && !mayBeOwn;
  if (!isConflict && isChangedHere && (local?.updatedAt ?? Infinity) > updatedAt) return undefined;
  const theirs = content ? unseal<StudyDocument>(content) : undefined;
  const { row = theirs, notice } = isConflict ? await settle(table, local, theirs as StudyDocument) : {};
  if (row) await documents(table).put(row);
  else await documents(table).delete([studyId, id]);
  await db.agreements.put({ studyId, table, id, updatedAt, position, isDeleted: !content });
  return notice;
}

export async function pullDocuments(remotes: SealedDocument[], reporter: Reporter): Promise<void> {
  async function apply(some: SealedDocument[]): Promise<void> {
    const notices = await db.transaction("rw", involved(), async () => Promise.all(some.map(applyDocument)));
    for (const [at, notice] of notices.entries()) if (notice) await reporter.problem(some[at].studyId, notice);
  }
  const short = remotes.filter((remote) => remote.content !== undefined);
  if (short.length > 0) await apply(short);
  for (const remote of remotes) {
    if (remote.content !== undefined || !(await isNews(remote))) continue;
    const path = `${studyPath(remote.studyId)}/document?key=${encodeURIComponent(remote.key)}`;
    await apply([{ ...remote, ...(await api<SealedDocument>("GET", path, LARGE_TRANSFER)) }]);
  }
}
