// The log-normal model for response times in seconds (van der Linden, 2006), right-censored where time ran out.
// An item is its intercept β, its slopes and ln σ.
import { LOG_ROOT_TWO_PI } from "../../stats/normal.ts";
import { linearItem, linearPerson, linearPredictor } from "./linear.ts";
import { exp, type ResponseModel, sum } from "./response-model.ts";

export const time: ResponseModel = {
  part: "time",
  person: (traits) => [...linearPerson(traits, -1), 1, 0],
  item(traits) {
    const others = new Array<number>(1 + traits).fill(0);
    return [...linearItem(traits), exp(...others, -1), sum(...others, 1)];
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
