// Stores uploaded events exactly once.
import { statusAfter } from "../../study/admission.ts";
import { advanceHeads, repeatsAgree, type SessionLog } from "../../study/collection.ts";
import type { SessionEvent } from "../../study/events.ts";
import { LIMITS } from "../../study/limits.ts";
import type { Write } from "../database/database.ts";
import { inStatements, type SessionRecord, type Tables } from "../database/tables.ts";
import { RefusalError } from "../refusal.ts";
import { hashOf } from "../tokens.ts";
import { FreePlaces, hasLapsed } from "./places.ts";
import { blankRecord, byStudy, readRecords, readStoredEvents, writeRecords } from "./session-records.ts";

export interface Upload extends SessionLog<SessionEvent> {
  secretHash?: string;
  /** Set for what the researcher adds, to which the cap does not apply. */
  isFromResearcher?: boolean;
}

type Outcome = { epoch: string } | RefusalError;
type EventRow = Tables["events"];

const SESSION_CHARACTERS = 20_000_000;
const MOST_WRITERS = 2000;

export const panelHashOf = (studyId: string, panelId: string): string => hashOf(`${studyId} ${panelId}`);

/** The record after `fresh` events. Two tabs that open at once may each write a start event, but the two must agree. */
function advanced(record: SessionRecord, fresh: SessionEvent[]): SessionRecord | RefusalError {
  const origins = fresh
    .filter((event) => event.type === "start")
    .map(({ condition = null, panelId }) => ({
      condition,
      panel_hash: panelId ? panelHashOf(record.study_id, panelId) : null,
    }));
  const { condition, panel_hash } = (record.status === "admitted" && origins[0]) || record;
  if (record.status === "admitted" && origins.length === 0) return new RefusalError("gap");
  if (origins.some((origin) => origin.condition !== condition || origin.panel_hash !== panel_hash)) {
    return new RefusalError("conflict", "This session has already begun, with another condition or panel id.");
  }
  const before = record.status === "finished" || record.status === "declined" ? record.status : "running";
  return { ...record, condition, panel_hash, status: statusAfter(before, fresh) };
}

/** The uploads of one study within one transaction. One that is refused leaves no trace, but see `add`. */
class StudyBatch {
  private readonly changed = new Map<string, SessionRecord>();
  private readonly rows: EventRow[] = [];

  constructor(
    private readonly write: Write,
    private readonly records: Map<string, SessionRecord>,
    private readonly places: FreePlaces,
  ) {}

  /** Whoever returns to a full study has their answers kept, but regains no place and cannot finish. */
  async add(upload: Upload): Promise<RefusalError | undefined> {
    const before = this.changed.get(upload.id) ?? this.records.get(upload.id);
    const declines = statusAfter("running", upload.events) === "declined";
    const needsPlace = before && hasLapsed(before) && !upload.isFromResearcher && !declines;
    if (!needsPlace || (await this.places.take())) return this.append(upload, Date.now());
    const events = upload.events.filter((event) => event.type !== "finish");
    await this.append({ ...upload, events }, before.active_at);
    return new RefusalError("full");
  }

  private async append(upload: Upload, activeAt: number): Promise<RefusalError | undefined> {
    const { studyId, id } = upload;
    const before = this.changed.get(id) ??
      this.records.get(id) ?? { ...blankRecord(upload), secret_hash: upload.secretHash ?? null };
    if (before.status === "deleted") return new RefusalError("deleted");
    if (before.version !== upload.version) return new RefusalError("conflict");
    const heads = new Map<string, number>(JSON.parse(before.heads));
    const sorted = advanceHeads(heads, upload.events);
    if (!sorted) return new RefusalError("gap");
    const { fresh, repeated } = sorted;
    if (repeated.length > 0 && !repeatsAgree(repeated, [...(await this.eventsOf(upload)), ...fresh])) {
      return new RefusalError("conflict");
    }
    if (fresh.length === 0) return undefined;
    const record = advanced(before, fresh);
    if (record instanceof RefusalError) return record;
    const contents = fresh.map((event) => JSON.stringify(event));
    const bytes = contents.reduce((sum, content) => sum + content.length, before.bytes);
    const count = [...heads.values()].reduce((sum, head) => sum + head);
    if (bytes > SESSION_CHARACTERS || count > LIMITS.eventsPerSession || heads.size > MOST_WRITERS) {
      return new RefusalError("too-large", "This session has reached its limit.");
    }
    this.changed.set(id, { ...record, bytes, active_at: activeAt, heads: JSON.stringify([...heads]) });
    for (const [at, { writer, seq }] of fresh.entries()) {
      const position = this.write.next();
      this.rows.push({ position, study_id: studyId, session_id: id, writer, seq, content: contents[at] });
    }
    return undefined;
  }

  private async eventsOf({ studyId, id }: Upload): Promise<SessionEvent[]> {
    const pending = this.rows.filter((row) => row.session_id === id).map((row) => JSON.parse(row.content));
    return [...(await readStoredEvents(this.write.tx, studyId, id)), ...pending];
  }

  async flush(): Promise<void> {
    const { tx } = this.write;
    await writeRecords(tx, [...this.changed.values()]);
    for (const some of inStatements(this.rows)) await tx.insertInto("events").values(some).execute();
  }
}

async function storeInStudy(write: Write, studyId: string, uploads: Upload[]): Promise<Outcome[]> {
  const { tx, epoch } = write;
  const study = await tx.selectFrom("studies").selectAll().where("id", "=", studyId).executeTakeFirstOrThrow();
  if (study.state === "deleted") return uploads.map(() => new RefusalError("deleted"));
  const batch = new StudyBatch(
    write,
    await readRecords(
      tx,
      studyId,
      uploads.map(({ id }) => id),
    ),
    new FreePlaces(tx, studyId, study.cap),
  );
  const outcomes: Outcome[] = [];
  for (const upload of uploads) outcomes.push((await batch.add(upload)) ?? { epoch });
  await batch.flush();
  return outcomes;
}

/** The events must have been checked against their study. */
export function storeUploads(write: Write, uploads: Upload[]): Promise<Outcome[]> {
  return byStudy(uploads, (studyId, some) => storeInStudy(write, studyId, some));
}
