// A study's responses in memory: its sessions, imports and exclusions as one table, kept current change by change.
import Dexie from "dexie";
import { type Codebook, codebookOf } from "../study/codebook.ts";
import type { SessionEvent } from "../study/events.ts";
import { loadExample } from "../study/examples/index.ts";
import type { ResponseTable, TableItem } from "../study/response-table.ts";
import type { StudyVersion } from "../study/schema.ts";
import { type SessionRows, sessionRows } from "../study/session-rows.ts";
import { tableOfSessions } from "../study/session-table.ts";
import { joinTables, meaningOf } from "../study/table-parts.ts";
import { readChanges } from "./changes.ts";
import { type CorrectedKeys, readCorrectedKeys, withCorrectedKeys } from "./corrected-keys.ts";
import { db, documents, type StudyDocument, within } from "./database.ts";
import { type Exclusion, readExclusions } from "./exclusions.ts";
import { readVersions } from "./versions.ts";

/** The sessions that have grown, or "all" when anything else has changed. */
export type Change = string[] | "all";

const imports = documents<StudyDocument & { table: ResponseTable }>("imports");

async function versionsOf(studyId: string): Promise<StudyVersion[]> {
  const stored = (await readVersions(studyId)) as StudyVersion[];
  const example = stored.length === 0 && (await loadExample(studyId));
  return example ? [{ version: 1, study: example }] : stored;
}

/** Tells whether a study's imports have changed, without reading them. */
async function importStamps(studyId: string): Promise<string[]> {
  const stamps: string[] = [];
  await imports.orderBy("updatedAt").eachKey((updatedAt, { primaryKey }) => {
    if (primaryKey[0] === studyId) stamps.push(`${primaryKey[1]} ${updatedAt}`);
  });
  return stamps;
}

export class StudyResponses {
  /** By session id, also those with no answer yet. */
  readonly sessions = new Map<string, SessionRows>();
  codebook: Codebook = codebookOf([]);
  /** By participant, also those taken back in. */
  exclusions = new Map<string, Exclusion>();
  correctedKeys: CorrectedKeys = { reverse: new Map(), right: new Map() };
  /** Counts the tables that have been built. */
  edition = 0;

  private imported: ResponseTable[] = [];
  private joined?: ResponseTable;
  /** The items of `joined`, before their keys were corrected. */
  private uncorrected: TableItem[] = [];
  private revision = 0;
  private readonly stamps = new Map<string, string>();
  private readonly listeners = new Set<(change: Change) => void>();
  private queue: Promise<unknown> = Promise.resolve();

  constructor(readonly studyId: string) {}

  /** The same object until something changes, so results can be cached by it. Never change it. */
  get table(): ResponseTable {
    if (!this.joined) {
      const whole = this.join({ lean: true });
      this.edition++;
      this.uncorrected = whole.items;
      this.joined = this.withDecisions(whole);
    }
    return this.joined;
  }

  /** The same rows with every detail of how the answers were given, for exports. */
  detailedTable(): ResponseTable {
    return this.withDecisions(this.join({ lean: false }));
  }

  /** The table of a few sessions, without the cost of the whole. */
  tableOf(sessionIds: string[]): ResponseTable {
    const chosen = new Set(sessionIds.flatMap((id) => this.sessions.get(id) ?? []));
    // Whether a session repeats a panel id shows only beside the others with that id.
    const panelIds = new Set([...chosen].flatMap(({ start }) => start.panelId ?? []));
    if (panelIds.size > 0) {
      for (const session of this.sessions.values()) if (panelIds.has(session.start.panelId ?? "")) chosen.add(session);
    }
    return this.withDecisions(tableOfSessions(this.codebook, [...chosen], { lean: true }));
  }

  /** Keys are corrected after joining, so a file's item joins a corrected one only under the key that it first had. */
  withUncorrectedKeys(file: ResponseTable): ResponseTable {
    const firstKeys = new Map<string, boolean>();
    for (const [place, item] of this.table.items.entries()) {
      // Nothing joins an item under an id such as `E1@2`, which it got by staying apart.
      if (!/@\d+$/.test(item.id)) firstKeys.set(meaningOf(item), this.uncorrected[place].reverse);
    }
    const items = file.items.map((item) => ({ ...item, reverse: firstKeys.get(meaningOf(item)) ?? item.reverse }));
    return { ...file, items };
  }

  subscribe(listener: (change: Change) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Resolves once everything that is stored by now has been read. */
  refresh({ sessionsOnly = false } = {}): Promise<void> {
    const done = this.queue.then(async () => {
      const documentsChanged = !sessionsOnly && (await this.readDocuments());
      const change = await this.readSessions();
      if (!documentsChanged && change.length === 0) return;
      for (const listener of this.listeners) listener(documentsChanged ? "all" : change);
    });
    this.queue = done.catch(() => undefined);
    return done;
  }

  /** Refreshes after each write, by any tab. A failure is announced as a change, so that the next job meets it. */
  follow(): void {
    Dexie.on("storagemutated", (parts) => {
      const touches = (tables: RegExp): boolean => Object.keys(parts).some((part) => tables.test(part));
      const sessionsOnly = !touches(/\/(versions|imports|exclusions)\//);
      if (sessionsOnly && !touches(/\/revisions\//)) return;
      this.refresh({ sessionsOnly }).catch(() => {
        for (const listener of this.listeners) listener("all");
      });
    });
  }

  private join(options: { lean: boolean }): ResponseTable {
    const collected = tableOfSessions(this.codebook, [...this.sessions.values()], options);
    const isUnused = collected.items.length === 0 && this.imported.length > 0;
    return joinTables(isUnused ? this.imported : [collected, ...this.imported]);
  }

  /** With the researcher's exclusions and corrected keys. */
  private withDecisions(table: ResponseTable): ResponseTable {
    const keyed = withCorrectedKeys(table, this.correctedKeys);
    if (this.exclusions.size === 0) return keyed;
    const decisions = table.participants.map((id) => this.exclusions.get(id)?.excluded);
    const excluded = table.excluded.map((own, row) => Number(decisions[table.participant[row]] ?? own));
    return { ...keyed, excluded };
  }

  private async whenChanged(name: string, state: unknown, read: () => unknown): Promise<boolean> {
    const stamp = JSON.stringify(state);
    if (this.stamps.get(name) === stamp) return false;
    await read();
    this.stamps.set(name, stamp);
    this.joined = undefined;
    return true;
  }

  private async readDocuments(): Promise<boolean> {
    const { studyId } = this;
    const [versions, stamps, exclusions, keys] = await Promise.all([
      within(db.versions, studyId).primaryKeys(),
      importStamps(studyId),
      readExclusions(studyId),
      readCorrectedKeys(studyId),
    ]);
    const changed = await Promise.all([
      this.whenChanged("versions", versions, async () => {
        this.codebook = codebookOf(await versionsOf(studyId));
        this.sessions.clear();
        this.revision = 0;
      }),
      this.whenChanged("imports", stamps, async () => {
        this.imported = (await imports.where({ studyId }).sortBy("updatedAt")).map(({ table }) => table);
      }),
      this.whenChanged("exclusions", exclusions, () => {
        this.exclusions = new Map(exclusions.map((exclusion) => [exclusion.participant, exclusion]));
      }),
      this.whenChanged("keys", [...keys.reverse, ...keys.right], () => {
        this.correctedKeys = keys;
      }),
    ]);
    return changed.includes(true);
  }

  private async readSessions(): Promise<Change> {
    const grown: string[] = [];
    let shrank = false;
    for (let more = true; more; ) {
      const changes = await readChanges<SessionEvent>(this.studyId, this.revision);
      if (changes.reset) this.sessions.clear();
      for (const { id, events } of changes.sessions) {
        const rows = sessionRows(this.codebook, events);
        if (rows) this.sessions.set(id, rows);
        grown.push(id);
      }
      for (const id of changes.deleted) this.sessions.delete(id);
      shrank ||= changes.reset || changes.deleted.length > 0;
      if (shrank || grown.length > 0) this.joined = undefined;
      ({ more, revision: this.revision } = changes);
    }
    return shrank ? "all" : grown;
  }
}
