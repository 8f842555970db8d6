// The two-parameter logistic model for keyed items. An item is its intercept d and its discriminations.
import { linearPerson, linearPredictor } from "./linear.ts";
import type { ResponseModel } from "./response-model.ts";

export const accuracy: ResponseModel = {
  part: "accuracy",
  person: linearPerson(1),
  item: {
    factors(x, index, factors, at) {
      for (let k = 0; k < index.length; k++) factors[at + k] = x[k];
    },
    addGradient(sums, at, index, gradient) {
      for (let k = 0; k < index.length; k++) gradient[k] += sums[at + 1 + k];
    },
  },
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
