// A class that answers as the joint model would. Each student keeps their traits from question to question.
import type { ModelSpec } from "../../models/spec.ts";
import { Random } from "../../stats/random.ts";
import type { ClassAnswer } from "../../study/lesson/messages.ts";
import type { LessonQuestion } from "../../study/lesson/schema.ts";
import { type TableItem, toCommonScale } from "../../study/response-table.ts";
import { crossedTable, designStudy, drawAnswers, valuesOf } from "../simulate.ts";
import { drawTruth, type Truth } from "../truth.ts";
import { tableItemsOf } from "./class-table.ts";

const ALPHA = 0.4;
/** The sum of an average student's shapes. */
const PRECISION = 18;

/** Item parameters with which an average student's expected answer is `typical`. */
function itemParameters(item: TableItem, typical?: number[]): Record<string, number> {
  const ends = typical?.map((end) => toCommonScale(end, item) / 100) ?? [0.33, 0.67];
  const [lower, upper] = [Math.min(...ends), Math.max(...ends)];
  const middle = (lower + upper) / 2;
  const [below, above] = item.kind === "dual" ? [lower, 1 - upper] : [middle, 1 - middle];
  const balance = Math.sqrt(below * above);
  return {
    delta: Math.log(above / balance) / ALPHA,
    gamma: Math.log((upper - lower) / balance) / ALPHA,
    tau: Math.log(PRECISION * balance),
  };
}

export class SimulatedClass {
  readonly students: string[];
  private readonly spec: ModelSpec;
  private readonly truth: Truth;
  private readonly random: Random;

  constructor(size: number, seed: number) {
    this.random = new Random(seed);
    const { spec, participants } = designStudy({ model: "joint", persons: size, items: 2 });
    [this.spec, this.students] = [spec, participants];
    this.truth = drawTruth(spec, participants, this.random);
    for (const name of this.truth.keys()) if (name.startsWith("alpha")) this.truth.set(name, ALPHA);
  }

  /** Everyone's answers, student by student. */
  answer(question: LessonQuestion): ClassAnswer[] {
    const asked = tableItemsOf(question);
    // The question takes the place of the design's items.
    const items = asked.map((item) => ({
      ...item,
      id: this.spec.items.find(({ kind }) => kind === item.kind)?.id ?? "",
    }));
    for (const item of items) {
      for (const [family, value] of Object.entries(itemParameters(item, question.typical))) {
        this.truth.set(`${family}[${item.id}]`, value);
      }
    }
    const table = drawAnswers(
      this.spec,
      crossedTable(this.students, items, this.random),
      valuesOf(this.truth),
      this.random,
    );
    return Array.from(table.item, (item, row) => ({
      student: this.students[table.participant[row]],
      item: asked[item].id,
      values: asked[item].kind === "dual" ? [table.lower[row], table.upper[row]] : [table.value[row]],
    }));
  }
}
