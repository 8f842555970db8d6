// What the live page shows, and the messages by which the study's worker keeps it current.
import { mergeScores, selectScores } from "../../../analysis/describe/merge-scores.ts";
import type { ModelChoice } from "../../../analysis/describe/model-choices.ts";
import type { FitProgress, Scores } from "../../../analysis/fit-result.ts";

import type { runKind } from "./current-fit.ts";

export interface FitFacts extends ModelChoice {
  participants: number;
  converged: boolean;
  run: ReturnType<typeof runKind>;
  convergence: string;
  notes: string[];
}

/** The person who answered last, and what they have said so far. */
export interface Latest {
  participant: string;
  sentence: string;
}

export type LiveUpdate =
  | { type: "choices"; choices: ModelChoice[] }
  | { type: "progress"; progress: FitProgress | null }
  | { type: "failed"; message: string }
  /** `recency` lists the persons, by index, from the one who answered last. */
  | { type: "fitted"; scores: Scores; facts: FitFacts; recency: number[]; latest?: Latest; provisional?: Scores }
  | { type: "scored"; scores: Scores; latest?: Latest }
  | { type: "removed"; participants: string[] };

export interface Estimates {
  scores: Scores;
  facts: FitFacts;
  recency: number[];
  /** The persons, by index, whose latest answers no fit has seen yet. */
  provisional: Set<number>;
  latest?: Latest;
}

export interface LiveState {
  /** Undefined until the answers have been read; empty while there is nothing to fit. */
  choices?: ModelChoice[];
  /** Set while a fit runs. */
  progress?: FitProgress | null;
  failure?: string;
  estimates?: Estimates;
}

function withScored(estimates: Estimates, fresh: Scores): Estimates {
  const { scores, places } = mergeScores(estimates.scores, fresh);
  const moved = new Set(places);
  const recency = places.concat(estimates.recency.filter((person) => !moved.has(person)));
  return { ...estimates, scores, recency, provisional: new Set([...estimates.provisional, ...places]) };
}

function without(estimates: Estimates, gone: Set<string>): Estimates | undefined {
  const scores = selectScores(estimates.scores, (id) => !gone.has(id));
  if (scores.participants.length === 0) return undefined;
  const places = new Map(scores.participants.map((id, place) => [id, place]));
  const moved = (persons: Iterable<number>): number[] =>
    [...persons].flatMap((person) => places.get(estimates.scores.participants[person]) ?? []);
  return {
    ...estimates,
    scores,
    recency: moved(estimates.recency),
    provisional: new Set(moved(estimates.provisional)),
  };
}

export function applyUpdate(state: LiveState, update: LiveUpdate): LiveState {
  const { estimates } = state;
  switch (update.type) {
    case "choices":
      return update.choices.length > 0 ? { ...state, choices: update.choices } : { choices: [] };
    case "progress":
      return { ...state, progress: update.progress };
    case "failed":
      return { ...state, progress: null, failure: update.message };
    case "fitted": {
      const { scores, facts, recency, latest, provisional } = update;
      const fitted = { scores, facts, recency, latest, provisional: new Set<number>() };
      return { choices: state.choices, estimates: provisional ? withScored(fitted, provisional) : fitted };
    }
    case "scored":
      if (!estimates) return state;
      return {
        ...state,
        estimates: { ...withScored(estimates, update.scores), latest: update.latest ?? estimates.latest },
      };
    case "removed":
      return { ...state, estimates: estimates && without(estimates, new Set(update.participants)) };
  }
}
