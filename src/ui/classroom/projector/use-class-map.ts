// Fits the class map on the closing slides, and again whenever more answers have come.
import { wrap } from "comlink";
import { useEffect, useState } from "react";
import type { fitClassMap } from "../../../analysis/classroom/class-map.ts";
import { slidesOf } from "../../../study/lesson/course.ts";
import { itemId, rangeQuestions } from "../../../study/lesson/questions.ts";
import type { Board, Room } from "./room.ts";

/** With fewer, students could tell each other's dots. */
export const FEWEST_ON_MAP = 3;
/** Between fits, since each new map goes to every phone. */
const REST_MS = 1500;

let fitter: { fitMap: typeof fitClassMap; failure: Promise<never> } | undefined;

/** The worker is started with the lesson and then kept, so that a network that fails later cannot stop the map. */
function startFitter(): NonNullable<typeof fitter> {
  if (fitter) return fitter;
  const worker = new Worker(new URL("./map-worker.ts", import.meta.url), { type: "module" });
  const failure = new Promise<never>((_, reject) => {
    worker.onerror = () => {
      fitter = undefined;
      reject(new Error("The sampler could not be started."));
    };
  });
  failure.catch(() => {});
  fitter = { fitMap: wrap<typeof fitClassMap>(worker), failure };
  return fitter;
}

export function mappableCount({ course, answers }: Board): number {
  const columns = rangeQuestions(course.lesson).map((question) => answers.get(itemId(question, "range")));
  return new Set(columns.flatMap((column) => [...(column?.keys() ?? [])])).size;
}

/** Fitting begins a slide early, so that the map is there when its turn comes. */
function needsMap(board: Board): boolean {
  const { lesson, stage } = board.course;
  const isNear = ["overview", "score", "map"].includes(stage.slide) && slidesOf(lesson).includes("map");
  return isNear && (board.map?.basis ?? -1) < board.basis && mappableCount(board) >= FEWEST_ON_MAP;
}

/** Returns why the last attempt failed, if it did. */
export function useClassMap(room: Room): string | undefined {
  const [problem, setProblem] = useState<string>();
  useEffect(() => {
    let isBusy = false;
    let isOpen = true;
    async function refresh(): Promise<void> {
      const { board, refused } = room.store.getState();
      if (isBusy || !isOpen || refused || !board || !needsMap(board)) return;
      isBusy = true;
      try {
        const { fitMap, failure } = startFitter();
        const dots = await Promise.race([fitMap(rangeQuestions(board.course.lesson), board.answers), failure]);
        await room.shareMap({ basis: board.basis, dots });
        setProblem(undefined);
      } catch (error) {
        setProblem((error as Error).message);
      }
      await new Promise((resolve) => setTimeout(resolve, REST_MS));
      isBusy = false;
      refresh();
    }
    startFitter();
    refresh();
    const unsubscribe = room.store.subscribe(refresh);
    return () => {
      isOpen = false;
      unsubscribe();
    };
  }, [room]);
  return problem;
}
