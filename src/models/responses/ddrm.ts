// The Dirichlet dual response model for dual sliders (Kloft et al., 2023, equation 9).
// A person is (αθ, αη) and an item is (αδ, αγ, τ); the products of their factors are the three shapes.
import { toCommonScale } from "../../study/response-table.ts";
import { exp, type ResponseModel } from "./response-model.ts";
import { drawShares, observeUnrounded, recordedPosition } from "./shares.ts";

export const ddrm: ResponseModel = {
  part: "dual",
  person: () => [exp(1, 0), exp(0, 1), exp(-1, 0)],
  item: () => [exp(-1, 0, 1), exp(0, 1, 1), exp(1, 0, 1)],
  observe(table, row, item, data, at) {
    if (Number.isNaN(table.lower[row] + table.upper[row])) return false;
    if (observeUnrounded(table, row, data, at)) return true;
    const lower = toCommonScale((item.reverse ? table.upper : table.lower)[row], item);
    const upper = toCommonScale((item.reverse ? table.lower : table.upper)[row], item);
    data[at] = Math.log((lower + 1) / 103);
    data[at + 1] = Math.log((upper - lower + 1) / 103);
    data[at + 2] = Math.log((101 - upper) / 103);
    return true;
  },
  constant: (data, at) => -data[at] - data[at + 1] - data[at + 2],
  draw(shapes, table, row, item, random) {
    drawShares(shapes, 3, table, row, random);
    const lower = 103 * shapes[0] - 1;
    const upper = 101 - 103 * shapes[2];
    // A middle share below 1/103 stands for an interval of no width.
    const middle = (lower + upper) / 2;
    const first = recordedPosition(Math.min(lower, middle), item);
    const second = recordedPosition(Math.max(upper, middle), item);
    table.lower[row] = Math.min(first, second);
    table.upper[row] = Math.max(first, second);
  },
};
