import type { Answer } from "../events.ts";
import type { TableItem } from "../response-table.ts";
import type { Block } from "../schema.ts";

/** A field of an item and what is wrong with it. */
export type Fault = [field: string, problem: string];

/** What Leeway must know of one kind of question, beyond its schema and its look. */
export interface Kind<Question> {
  /** Faults that lie between fields, which the schema cannot see. */
  faults(item: Question, block: Block): Fault[];
  accepts(answer: Answer, item: Question, block: Block): boolean;
  /** How the response table describes the item, where that differs from an unscaled item of this kind. */
  column(item: Question, block: Block): Partial<TableItem>;
  /** Whatever, beside the question's text, a participant reads while answering. */
  wording(item: Question, block: Block): unknown;
}
