// Hands a lesson to a simulated class.
import { beginCourse, type Course } from "../../../study/lesson/course.ts";
import { READY_LESSONS } from "../../../study/lesson/ready-lessons.ts";
import type { Stage } from "../../../study/lesson/schema.ts";
import { keep, recall } from "../kept.ts";

export const SIMULATED = "simulated";

export const rehearsalLink = (readyId: string): string => `#/projector/${SIMULATED}/${readyId}`;

interface Rehearsal {
  course: Course;
  /** The page that it began on, such as the real lesson's projector. */
  exit: string;
}

export function rehearse(course: Course): void {
  const stage: Stage = { ...course.stage, pace: "instructor", isEnded: false };
  keep("sessionStorage", "rehearsal", { course: { ...course, stage }, exit: location.hash } satisfies Rehearsal);
  location.hash = `#/projector/${SIMULATED}`;
}

/** A ready lesson, or without an id the course that was last handed over in this tab. */
export function findRehearsal(readyId?: string): Rehearsal | undefined {
  if (readyId === undefined) return recall("sessionStorage", "rehearsal");
  const ready = READY_LESSONS.find(({ id }) => id === readyId);
  return ready && { course: beginCourse(ready.lesson), exit: "#/teach" };
}
