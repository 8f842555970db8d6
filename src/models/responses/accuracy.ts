// The two-parameter logistic model for keyed items. An item is its intercept d and its discriminations.
import { linearItem, linearPerson, linearPredictor } from "./linear.ts";
import type { ResponseModel } from "./response-model.ts";

export const accuracy: ResponseModel = {
  part: "accuracy",
  person: (traits) => linearPerson(traits, 1),
  item: linearItem,
  observe(table, row, _item, data, at) {
    const correct = table.timedOut[row] ? 0 : table.correct[row];
    data[at] = 2 * correct - 1;
    return !Number.isNaN(correct);
  },
  constant: () => 0,
  draw(products, table, row, _item, random) {
    table.correct[row] = Number(random.uniform() * (1 + Math.exp(-linearPredictor(products))) < 1);
  },
};
