// Keeps the wizard's view in step with the user's choices. While the worker reads, only the latest choice waits.
import { proxy } from "comlink";
import { startTransition, useRef, useState } from "react";
import type { Hints } from "../../../exchange/layouts/layout.ts";
import { type ItemMapping, isWithin, type Mapping } from "../../../exchange/mapping.ts";
import type { Choices, ImportView } from "./import-session.ts";
import type { WorkerCall } from "./start-worker.ts";

export interface ReadingState {
  view: ImportView;
  /** Ahead of the view's while the worker reads. */
  choices: Choices;
  /** How far the worker is, while it reads. */
  progress?: number;
  error?: unknown;
}

export interface ReadingControl extends ReadingState {
  choose: (changes: Partial<Choices>) => void;
  remap: (changes: Partial<Mapping>) => void;
  changeItems: (isMeant: (item: ItemMapping) => boolean, changes: Partial<ItemMapping>) => void;
  proposeAgain: (hints: Hints & { sheet?: string }) => void;
}

type Request = (onProgress: (fraction: number) => void) => Promise<ImportView>;

export function useReading(call: WorkerCall, first: ImportView): ReadingControl {
  const [state, setState] = useState<ReadingState>({ view: first, choices: first.choices });
  const queue = useRef<{ next?: Request; isBusy: boolean; choices: Choices }>({
    isBusy: false,
    choices: first.choices,
  }).current;

  function showProgress(fraction: number): void {
    const progress = Math.floor(20 * fraction) / 20;
    startTransition(() =>
      setState((now) => (queue.isBusy && (now.progress ?? 1) < progress ? { ...now, progress } : now)),
    );
  }

  async function request(next: Request): Promise<void> {
    queue.next = next;
    setState((now) => ({ ...now, choices: queue.choices, progress: 0, error: undefined }));
    if (queue.isBusy) return;
    queue.isBusy = true;
    let outcome: Partial<ReadingState> = {};
    for (let current: Request | undefined = next; current; current = queue.next) {
      queue.next = undefined;
      outcome = await current(showProgress).then(
        (view) => ({ view, choices: view.choices }),
        (error: unknown) => ({ error }),
      );
    }
    queue.isBusy = false;
    queue.choices = outcome.choices ?? queue.choices;
    startTransition(() => setState((now) => ({ ...now, ...outcome, progress: undefined })));
  }

  function choose(changes: Partial<Choices>): void {
    const choices = { ...queue.choices, ...changes };
    queue.choices = choices;
    request((onProgress) => call((remote) => remote.read(choices, proxy(onProgress))));
  }

  const remap: ReadingControl["remap"] = (changes) => choose({ mapping: { ...queue.choices.mapping, ...changes } });
  const changeItems: ReadingControl["changeItems"] = (isMeant, changes) => {
    const { items, missing } = queue.choices.mapping;
    const wasProposed = (code: string): boolean => first.choices.mapping.missing.includes(code);
    remap({
      items: items.map((item) => (isMeant(item) ? { ...item, ...changes } : item)),
      missing: missing.filter((code) => !(wasProposed(code) && isWithin(code, changes.range))),
    });
  };
  return {
    ...state,
    choose,
    remap,
    changeItems,
    proposeAgain: (hints) => request((onProgress) => call((remote) => remote.propose(hints, proxy(onProgress)))),
  };
}
