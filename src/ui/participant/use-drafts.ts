// What is filled in on a page. A page of many questions keeps that through a reload.
import { useCallback, useEffect, useState } from "react";
import { latestAnswer } from "../../study/course.ts";
import type { Page } from "../../study/plan.ts";
import type { SessionState } from "../../study/session-state.ts";
import type { Draft } from "./answers/field.ts";

type Drafts = Map<string, Draft>;

const KEY = "leeway-page";

/** Where a privacy setting forbids it, a reload merely empties the page. */
function withStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

type OnDraft = (item: string, draft: Draft) => void;

export function useDrafts(page: Page, state: SessionState, isCurrent: boolean): [Drafts, OnDraft] {
  const name = `${state.start.session} ${page.items[0].id}`;
  const [drafts, setDrafts] = useState((): Drafts => {
    const kept = withStorage((storage) => JSON.parse(storage.getItem(KEY) ?? "null"));
    return new Map(
      kept?.name === name ? kept.drafts : page.items.map(({ id }) => [id, { answer: latestAnswer(state, id) }]),
    );
  });

  const isKept = isCurrent && page.block.layout === "block";
  useEffect(() => {
    if (!isKept) return undefined;
    const answers = [...drafts].map(([item, { answer }]) => [item, { answer }]);
    withStorage((storage) => storage.setItem(KEY, JSON.stringify({ name, drafts: answers })));
    return () => withStorage((storage) => storage.removeItem(KEY));
  }, [isKept, name, drafts]);

  return [drafts, useCallback((item, draft) => setDrafts((earlier) => new Map(earlier).set(item, draft)), [])];
}
