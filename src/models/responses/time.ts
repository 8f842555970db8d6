// The log-normal model for response times in seconds (van der Linden, 2006), right-censored where time ran out.
// An item is its intercept β, its slopes and ln σ.
import { LOG_ROOT_TWO_PI } from "../../stats/normal.ts";
import { linearPerson, linearPredictor } from "./linear.ts";
import type { ResponseModel } from "./response-model.ts";

export const time: ResponseModel = {
  part: "time",
  person: linearPerson(-1),
  item: {
    factors(x, index, factors, at) {
      const last = index.length - 1;
      for (let k = 0; k < last; k++) factors[at + k] = x[k];
      factors[at + 3] = Math.exp(-x[last]);
      factors[at + 4] = x[last];
    },
    addGradient(sums, at, index, gradient) {
      const last = index.length - 1;
      for (let k = 0; k < last; k++) gradient[k] += sums[at + 1 + k];
      gradient[last] += sums[at + 4];
    },
  },
  observe(table, row, _item, data, at) {
    data[at] = Math.log(table.rtMs[row] / 1000);
    data[at + 1] = table.timedOut[row];
    return table.rtValid[row] === 1 && Number.isFinite(data[at]);
  },
  constant: (data, at) => (data[at + 1] ? 0 : -LOG_ROOT_TWO_PI),
  draw(products, table, row, _item, random) {
    table.rtMs[row] = 1000 * Math.exp(linearPredictor(products) + random.normal() / products[3]);
  },
};
