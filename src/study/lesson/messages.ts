// What the server, the projector and the phones of a lesson tell each other.
import type { Course } from "./course.ts";
import type { Lesson, Stage } from "./schema.ts";

export const CODE_LENGTH = 6;

/** A point is one value, and a range two. */
export interface GivenAnswer {
  item: string;
  values: number[];
  /** Of a student's answers to one item, the one with the highest counts. */
  turn: number;
}

export interface ClassAnswer extends Omit<GivenAnswer, "turn"> {
  student: string;
}

/** Location θ and expansion η. */
export type Dot = [location: number, expansion: number];

export interface ClassMap {
  /** The `cursor` of the answers that it rests on. */
  basis: number;
  dots: [student: string, dot: Dot][];
}

/** What has changed for the projector since its cursor. */
export interface BoardUpdate {
  cursor: number;
  joined: number;
  answers: ClassAnswer[];
  course?: Course;
  map?: ClassMap;
  /** Where phones reach the server. */
  addresses: string[];
}

/** All that a phone knows: no question before its time, no true value before it is shown, no one else's answer. */
export interface StudentView extends Pick<Stage, "slide" | "pace" | "isEnded"> {
  revision: number;
  lesson: Lesson;
  /** Each question's number in the whole lesson, by its place in `lesson.questions`. */
  numbers: number[];
  questionCount: number;
  map?: { dots: Dot[]; own?: Dot };
}

export interface LessonListing {
  code: string;
  title: string;
  startedAt: number;
  joined: number;
  isEnded: boolean;
}
