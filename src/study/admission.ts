// Who may begin a study, and in which condition. The server and a lone device follow the same rules.
import type { Collection, SessionStatus } from "./collection.ts";
import type { SessionEvent } from "./events.ts";

/** An unfinished session keeps its place under the cap and in its condition for this long after its last event. */
export const PLACE_KEPT_MS = 30 * 60_000;

/** How many sessions hold a place in each condition; under "" where there are no conditions. */
export type Places = Map<string, number>;

export type Turnaway = "paused" | "closed" | "full" | "duplicate";

/** Gives a newcomer a place in one of the emptiest conditions, chosen at random, and counts it in `places`. */
export function takePlace(
  { state, cap }: Omit<Collection, "studyId">,
  conditions: string[] | undefined,
  places: Places,
): { condition?: string } | { refusal: Turnaway } {
  if (state !== "open") return { refusal: state };
  if (cap !== null && [...places.values()].reduce((sum, count) => sum + count, 0) >= cap) return { refusal: "full" };
  const taken = (condition = ""): number => places.get(condition) ?? 0;
  const fewest = Math.min(...(conditions ?? []).map(taken));
  const emptiest = conditions?.filter((condition) => taken(condition) === fewest);
  const condition = emptiest?.[Math.floor(Math.random() * emptiest.length)];
  places.set(condition ?? "", taken(condition) + 1);
  return { condition };
}

export function statusAfter(status: SessionStatus, events: SessionEvent[]): SessionStatus {
  if (events.some((event) => event.type === "consent" && !event.agreed)) return "declined";
  return status === "running" && events.some((event) => event.type === "finish") ? "finished" : status;
}
