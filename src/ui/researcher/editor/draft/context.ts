// How the editor's parts reach the draft and its problems.
import { createContext, useContext } from "react";
import { type StoreApi, useStore } from "zustand";
import type { StudyProblem } from "../../../../study/parse-study.ts";
import type { Draft } from "./draft-store.ts";
import { type Path, samePath, startsWith, valueAt } from "./paths.ts";

export const DraftContext = createContext<StoreApi<Draft> | null>(null);
export const ProblemsContext = createContext<StudyProblem[]>([]);

export function useDraft<Part>(pick: (draft: Draft) => Part): Part {
  return useStore(useContext(DraftContext) as StoreApi<Draft>, pick);
}

/** The problems of a field and of all within it, or with `exactly` of the field alone, as sentences. */
export function useProblem(path: Path, { exactly = false } = {}): string | undefined {
  const matches = exactly ? samePath : startsWith;
  const found = useContext(ProblemsContext).filter((problem) => matches(problem.path, path));
  return [...new Set(found.map(({ problem }) => `This ${problem}.`))].join(" ") || undefined;
}

export function useField<Value>(path: Path): [Value | undefined, (value: Value | undefined) => void] {
  const set = useDraft((draft) => draft.set);
  return [useDraft((draft) => valueAt<Value>(draft.study, path)), (value) => set(path, value)];
}
