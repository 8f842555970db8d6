// Each student's location and expansion, from the Dirichlet dual response model.
import type { ClassMap } from "../../study/lesson/messages.ts";
import type { LessonQuestion } from "../../study/lesson/schema.ts";
import { personValues, scoresOf } from "../describe/estimates.ts";
import { fitModel } from "../fit.ts";
import { type Answers, classTable, tableItemsOf } from "./class-table.ts";

const rounded = (value: number): number => Math.round(100 * value) / 100;

/** The fit starts cold from a fixed seed, so every screen gets the same map from the same answers. */
export async function fitClassMap(questions: LessonQuestion[], answers: Answers): Promise<ClassMap["dots"]> {
  const items = questions.flatMap(tableItemsOf).filter(({ id, kind }) => kind === "dual" && answers.has(id));
  const scores = scoresOf(await fitModel(classTable(items, answers), { model: "ddrm" }));
  const [location, expansion] = (["location", "expansion"] as const).map((role) =>
    personValues(
      scores,
      scores.dimensions.findIndex((dimension) => dimension.role === role),
      "median",
    ),
  );
  return scores.participants.map((student, k) => [student, [rounded(location[k]), rounded(expansion[k])]]);
}
