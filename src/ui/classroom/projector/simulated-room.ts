// A lesson with no server and no phones: simulated students join and answer in this page.
import { createStore } from "zustand/vanilla";
import { withAnswers } from "../../../analysis/classroom/class-table.ts";
import { SimulatedClass } from "../../../analysis/classroom/simulated-class.ts";
import { type Course, questionAt, withQuestion, withStage } from "../../../study/lesson/course.ts";
import type { ClassAnswer, ClassMap } from "../../../study/lesson/messages.ts";
import { formsOf } from "../../../study/lesson/questions.ts";
import type { LessonQuestion, NewQuestion, Stage } from "../../../study/lesson/schema.ts";
import type { Board, Room, RoomState } from "./room.ts";

const CLASS_SIZE = 80;
const SEED = 1;
const TICK_MS = 70;

export class SimulatedRoom implements Room {
  readonly store = createStore<RoomState>(() => ({}));
  private readonly students = new SimulatedClass(CLASS_SIZE, SEED);
  /** For each question that has come up, the answers that are still to be given. */
  private readonly coming = new Map<string, ClassAnswer[]>();
  private board: Board;

  constructor(course: Course) {
    this.board = { course, joined: 0, answers: new Map(), basis: 0 };
    this.turnTo(course);
  }

  open(stop: AbortSignal): void {
    const timer = setInterval(() => this.tick(), TICK_MS);
    stop.addEventListener("abort", () => clearInterval(timer));
  }

  show(stage: Stage): void {
    this.turnTo(withStage(this.board.course, stage));
  }

  async ask(question: NewQuestion): Promise<void> {
    this.turnTo(withQuestion(this.board.course, question));
  }

  async shareMap(map: ClassMap): Promise<void> {
    this.change({ map });
  }

  private change(fields: Partial<Board>): void {
    this.board = { ...this.board, ...fields };
    this.store.setState({ board: this.board });
  }

  /** However fast the presenter clicks, the class has finished each question that is closed or left behind. */
  private turnTo(course: Course): void {
    const { lesson, stage, closed } = course;
    this.change({ course });
    if (stage.slide === "join") return;
    this.change({ joined: CLASS_SIZE });
    const current = lesson.questions.findIndex(({ id }) => id === stage.slide);
    for (const [index, question] of lesson.questions.entries()) {
      if (current < 0 || index < current || closed.includes(question.id)) this.letAnswer(question, CLASS_SIZE);
    }
  }

  private tick(): void {
    const { course, joined } = this.board;
    const question = questionAt(course.lesson, course.stage.slide);
    if (joined < CLASS_SIZE) this.change({ joined: joined + 1 });
    else if (question) this.letAnswer(question, 1);
  }

  private letAnswer(question: LessonQuestion, students: number): void {
    const coming = this.coming.get(question.id) ?? this.students.answer(question);
    this.coming.set(question.id, coming);
    const given = coming.splice(0, students * formsOf(question).length);
    if (given.length > 0) this.change({ answers: withAnswers(this.board.answers, given), basis: this.board.basis + 1 });
  }
}
