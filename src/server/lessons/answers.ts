// Stores who has joined and what they answer, for many phones in one transaction.
import { slider } from "../../study/kinds/slider.ts";
import type { Course } from "../../study/lesson/course.ts";
import type { GivenAnswer } from "../../study/lesson/messages.ts";
import { itemsOf, LESSON_LIMITS, NO_BLOCK } from "../../study/lesson/questions.ts";
import type { Write } from "../database/database.ts";
import { inStatements } from "../database/tables.ts";
import { RefusalError } from "../refusal.ts";
import { boardTopic, courseOf, findLesson, type LessonRow, noSuchLesson } from "./records.ts";
import type { LessonTables } from "./tables.ts";

/** Without answers, the student joins. */
export interface Delivery {
  code: string;
  student: string;
  answers?: GivenAnswer[];
}

/** `late` names the items whose answers came after their question had closed. */
export type Receipt = { late: string[] };
type AnswerRow = LessonTables["lesson_answers"];

const keyOf = ({ student, item }: { student: string; item: string }): string => `${student} ${item}`;

/** The deliveries to one lesson. One that is refused leaves no trace. */
class LessonBatch {
  private readonly course: Course;
  private readonly items;
  private readonly newcomers: string[] = [];
  private readonly fresh = new Map<string, AnswerRow>();

  constructor(
    private readonly row: LessonRow,
    private readonly students: Set<string>,
    private readonly turns: Map<string, number>,
  ) {
    this.course = courseOf(row);
    const { questions } = this.course.lesson;
    this.items = new Map(
      questions.flatMap((question) => itemsOf(question).map((item) => [item.id, { item, question }])),
    );
  }

  join(student: string): Receipt | RefusalError {
    if (this.students.has(student)) return { late: [] };
    if (this.course.stage.isEnded) return new RefusalError("closed", "This lesson has ended.");
    if (this.row.joined + this.newcomers.length >= LESSON_LIMITS.students) {
      return new RefusalError("full", `A lesson holds up to ${LESSON_LIMITS.students} students.`);
    }
    this.students.add(student);
    this.newcomers.push(student);
    return { late: [] };
  }

  private isPossible({ item, values }: GivenAnswer): boolean {
    const known = this.items.get(item);
    const answer = values.length === 1 ? values[0] : (values as [number, number]);
    return known !== undefined && slider.accepts(answer, known.item, NO_BLOCK);
  }

  answer(student: string, answers: GivenAnswer[]): Receipt | RefusalError {
    if (!this.students.has(student)) return new RefusalError("token", "Join the lesson first.");
    if (!answers.every((answer) => this.isPossible(answer))) {
      return new RefusalError("invalid", "The lesson has no such answer.");
    }
    const { code, changes } = this.row;
    const { stage, closed } = this.course;
    const late: string[] = [];
    for (const { item, values, turn } of answers) {
      const key = keyOf({ student, item });
      // A repeat, as after a lost reply, is not late even if its question has closed since.
      if (turn <= (this.turns.get(key) ?? -1)) continue;
      if (stage.isEnded || closed.includes(this.items.get(item)?.question.id ?? "")) {
        late.push(item);
        continue;
      }
      this.turns.set(key, turn);
      this.fresh.set(key, { code, student, item, content: JSON.stringify(values), turn, change: changes + 1 });
    }
    return { late };
  }

  async flush({ tx, announce }: Write): Promise<void> {
    if (this.newcomers.length + this.fresh.size === 0) return;
    const { code, joined, changes } = this.row;
    for (const some of inStatements(this.newcomers.map((student) => ({ code, student })))) {
      await tx.insertInto("lesson_students").values(some).execute();
    }
    for (const some of inStatements([...this.fresh.values()])) {
      await tx
        .insertInto("lesson_answers")
        .values(some)
        .onConflict((conflict) =>
          conflict.columns(["code", "student", "item"]).doUpdateSet(({ ref }) => ({
            content: ref("excluded.content"),
            turn: ref("excluded.turn"),
            change: ref("excluded.change"),
          })),
        )
        .execute();
    }
    const counts = { joined: joined + this.newcomers.length, changes: changes + 1 };
    await tx.updateTable("lessons").set(counts).where("code", "=", code).execute();
    announce(boardTopic(code));
  }
}

async function openBatch({ tx }: Write, code: string, students: string[]): Promise<LessonBatch | undefined> {
  const row = await findLesson(tx, code);
  if (!row) return undefined;
  const members = tx.selectFrom("lesson_students").select("student");
  const answers = tx.selectFrom("lesson_answers").select(["student", "item", "turn"]);
  const joined = await members.where("code", "=", code).where("student", "in", students).execute();
  const stored = await answers.where("code", "=", code).where("student", "in", students).execute();
  const turns = new Map(stored.map((answer) => [keyOf(answer), answer.turn]));
  return new LessonBatch(row, new Set(joined.map(({ student }) => student)), turns);
}

export async function storeDeliveries(write: Write, deliveries: Delivery[]): Promise<(Receipt | RefusalError)[]> {
  const batches = new Map<string, LessonBatch | undefined>();
  for (const code of new Set(deliveries.map((delivery) => delivery.code))) {
    const students = deliveries.filter((delivery) => delivery.code === code).map(({ student }) => student);
    batches.set(code, await openBatch(write, code, students));
  }
  const receipts = deliveries.map(({ code, student, answers }) => {
    const batch = batches.get(code);
    if (!batch) return noSuchLesson();
    return answers ? batch.answer(student, answers) : batch.join(student);
  });
  for (const batch of batches.values()) await batch?.flush(write);
  return receipts;
}
