// The tables of lessons. They hold nothing that tells who a student is.

export interface LessonTables {
  lessons: {
    code: string;
    started_at: number;
    /** JSON: a `Course`, and a `ClassMap`. */
    course: string;
    map: string | null;
    joined: number;
    /** Counts every change: the projector's cursor. */
    changes: number;
    /** What `changes` was when the course or the map last changed: the phones' cursor. */
    revision: number;
    /** Of the unused link for a projector, and of the token that it was exchanged for. */
    link_hash: string | null;
    projector_hash: string | null;
    projector_expires_at: number;
  };
  lesson_students: { code: string; student: string };
  /** `content` is JSON: the answer's values. */
  lesson_answers: { code: string; student: string; item: string; content: string; turn: number; change: number };
}
