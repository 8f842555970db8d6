// The study being edited, with undo and autosave.
import { createStore, type StoreApi } from "zustand";
import { type StudyRow, updateStudy } from "../../../../store/studies.ts";
import { languagesOf } from "../../../../study/items.ts";
import type { Study } from "../../../../study/schema.ts";
import { type Path, valueAt, withValue } from "./paths.ts";

export interface Snapshot {
  study: Study;
  /** The part that the form shows: a block, an item, or a section such as `["consent"]`. */
  selected: Path;
}

export interface Draft extends Snapshot {
  past: Snapshot[];
  future: Snapshot[];
  /** The language whose texts are shown. */
  language: string;
  /** The study as the database has it. */
  saved: Study;
  saveError?: unknown;
  select(part: Path): void;
  showLanguage(language: string): void;
  set(path: Path, value: unknown): void;
  change(edit: (current: Snapshot) => Partial<Snapshot>): void;
  undo(): void;
  redo(): void;
  save(): Promise<void>;
  /** Takes over what another tab or browser has saved. */
  adopt(row: StudyRow): void;
}

const UNDO_STEPS = 200;
/** Typing in one field is one step of undo until it pauses for this long. */
const TYPING_PAUSE_MS = 1500;
const BETWEEN_SAVES_MS = 150;

function createDraft(row: StudyRow): StoreApi<Draft> {
  let typing = { field: "", at: 0 };
  let savedAt = row.updatedAt;
  let isSaving = false;
  return createStore<Draft>((setState, get) => {
    const snapshot = (): Snapshot => ({ study: get().study, selected: get().selected });
    const remembered = (): Pick<Draft, "past" | "future"> => ({
      past: [...get().past.slice(1 - UNDO_STEPS), snapshot()],
      future: [],
    });
    function show(next: Partial<Draft>): void {
      const languages = languagesOf(next.study ?? get().study);
      typing = { field: "", at: 0 };
      setState({ ...next, language: languages.includes(get().language) ? get().language : languages[0] });
      void get().save();
    }
    return {
      study: row.study,
      saved: row.study,
      selected: [],
      past: [],
      future: [],
      language: languagesOf(row.study)[0],
      select: (selected) => setState({ selected }),
      showLanguage: (language) => setState({ language }),
      set(path, value) {
        const now = { field: typeof value === "boolean" ? "" : path.join("/"), at: Date.now() };
        const goesOn = now.field !== "" && now.field === typing.field && now.at - typing.at < TYPING_PAUSE_MS;
        show({ ...(goesOn ? {} : remembered()), study: withValue(get().study, path, value) });
        typing = now;
      },
      change: (edit) => show({ ...remembered(), ...edit(snapshot()) }),
      undo() {
        const { past, future } = get();
        if (past.length > 0) show({ ...past.at(-1), past: past.slice(0, -1), future: [...future, snapshot()] });
      },
      redo() {
        const { past, future } = get();
        if (future.length > 0) show({ ...future.at(-1), past: [...past, snapshot()], future: future.slice(0, -1) });
      },
      async save() {
        if (isSaving) return;
        isSaving = true;
        try {
          while (get().saved !== get().study) {
            const { study } = get();
            savedAt = await updateStudy(row.studyId, { study });
            setState({ saved: study, saveError: undefined });
            await new Promise((resume) => setTimeout(resume, BETWEEN_SAVES_MS));
          }
        } catch (saveError) {
          setState({ saveError });
        } finally {
          isSaving = false;
        }
      },
      adopt({ study, updatedAt }) {
        if (updatedAt <= savedAt || get().saved !== get().study) return;
        savedAt = updatedAt;
        if (JSON.stringify(study) === JSON.stringify(get().study)) return;
        const { selected } = get();
        show({ ...remembered(), study, saved: study, selected: valueAt(study, selected) ? selected : [] });
      },
    };
  });
}

const drafts = new Map<string, StoreApi<Draft>>();

/** A draft outlives its page, so that undo still works after a look at another tab of the study. */
export function openDraft(row: StudyRow): StoreApi<Draft> {
  const draft = drafts.get(row.studyId) ?? createDraft(row);
  drafts.set(row.studyId, draft);
  return draft;
}

export function hasUnsavedDrafts(): boolean {
  return [...drafts.values()].some((draft) => draft.getState().saved !== draft.getState().study);
}
