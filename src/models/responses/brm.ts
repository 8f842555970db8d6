// The beta response model for single sliders (Noel and Dauvier, 2007; Kloft et al., 2023, equation 3).
// A person is αθ and an item is (αδ, τ); the products of their factors are the two shapes.
import { toCommonScale } from "../../study/response-table.ts";
import { exp, type ResponseModel } from "./response-model.ts";
import { drawShares, observeUnrounded, recordedPosition } from "./shares.ts";

export const brm: ResponseModel = {
  part: "single",
  person: () => [exp(1), exp(-1)],
  item: () => [exp(-1, 1), exp(1, 1)],
  observe(table, row, item, data, at) {
    if (Number.isNaN(table.value[row])) return false;
    if (observeUnrounded(table, row, data, at)) return true;
    const value = toCommonScale(table.value[row], item);
    data[at] = Math.log((value + 1) / 102);
    data[at + 1] = Math.log((101 - value) / 102);
    return true;
  },
  constant: (data, at) => -data[at] - data[at + 1],
  draw(shapes, table, row, item, random) {
    drawShares(shapes, 2, table, row, random);
    table.value[row] = recordedPosition(102 * shapes[0] - 1, item);
  },
};
