// A class's answers, and the response table that they make.
import { slider } from "../../study/kinds/slider.ts";
import type { ClassAnswer } from "../../study/lesson/messages.ts";
import { type Form, itemId, itemsOf, NO_BLOCK } from "../../study/lesson/questions.ts";
import type { LessonQuestion } from "../../study/lesson/schema.ts";
import { blankTable, type ResponseTable, type TableItem } from "../../study/response-table.ts";

/** By item, then by student. */
export type Answers = Map<string, Map<string, number[]>>;

/** Leaves `answers` as it is, and shares the items that have not changed. */
export function withAnswers(answers: Answers, fresh: ClassAnswer[]): Answers {
  if (fresh.length === 0) return answers;
  const merged = new Map(answers);
  for (const item of new Set(fresh.map((answer) => answer.item))) merged.set(item, new Map(answers.get(item)));
  for (const { item, student, values } of fresh) merged.get(item)?.set(student, values);
  return merged;
}

export function answersTo(answers: Answers, question: LessonQuestion, form: Form): number[][] {
  return [...(answers.get(itemId(question, form))?.values() ?? [])];
}

export function tableItemsOf(question: LessonQuestion): TableItem[] {
  return itemsOf(question).map(
    (item) => ({ id: item.id, kind: item.kind, label: question.text, ...slider.column(item, NO_BLOCK) }) as TableItem,
  );
}

/** Students are in the order of their random ids, which says nothing of when they joined or answered. */
export function classTable(items: TableItem[], answers: Answers): ResponseTable {
  const columns = items.map(({ id }) => answers.get(id) ?? new Map<string, number[]>());
  const students = [...new Set(columns.flatMap((column) => [...column.keys()]))].sort();
  const rowCount = columns.reduce((sum, column) => sum + column.size, 0);
  const table = blankTable(students, items, rowCount);
  let row = 0;
  for (const [person, student] of students.entries()) {
    for (const [item, column] of columns.entries()) {
      const values = column.get(student);
      if (!values) continue;
      table.participant[row] = person;
      table.item[row] = item;
      if (values.length === 1) table.value[row] = values[0];
      else [table.lower[row], table.upper[row]] = values;
      row++;
    }
  }
  return table;
}
