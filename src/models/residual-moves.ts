// An item whose times say more about a speed than all the others' all but fixes that speed, which in turn fixes the
// item's σ. This move trades σ against the slope, and turns each person's speed and residual by the same angle.
import type { Move } from "../sampler/interweave.ts";
import type { Observations } from "./observations.ts";
import { logSpreadPrior, type Part } from "./part.ts";
import type { Persons } from "./persons.ts";
import { OBSERVATION_SIZE } from "./responses/response-model.ts";
import type { State } from "./state.ts";

/** The share of a part's information on its speed from which an item gets the move. */
const DOMINANT_SHARE = 0.35;

/** The part's last dimension is the specific speed, or the only one. `answers` are the item's exact times. */
function turn(
  persons: Persons,
  part: Part,
  item: number,
  times: Observations,
  answers: Uint32Array,
  angle: number,
): number {
  const { traits, precision, size } = persons;
  const { dimensions } = part.layout;
  const speed = dimensions[dimensions.length - 1];
  const [slopes, { values: logSigmas, power }] = [part.columns[part.size - 2].values, part.columns[part.size - 1]];
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const [slope, logSigma, sigma] = [slopes[item], logSigmas[item], Math.exp(logSigmas[item])];
  const [newSlope, newSigma] = [cos * slope - sin * sigma, sin * slope + cos * sigma];
  if (newSlope < 0 || newSigma <= 0) return Number.NEGATIVE_INFINITY;

  const intercept = part.columns[0].values[item];
  const generalSlope = dimensions.length > 1 ? part.columns[1].values[item] : 0;
  let gain = 0;
  for (let k = 0; k < answers.length; k++) {
    const at = times.person[answers[k]] * size;
    const predictor = intercept - generalSlope * traits[at + dimensions[0]] - slope * traits[at + speed];
    const residual = (times.data[answers[k] * OBSERVATION_SIZE] - predictor) / sigma;
    const shift = (cos - 1) * traits[at + speed] + sin * residual;
    let pull = 0.5 * shift * precision[speed * (size + 1)];
    for (let l = 0; l < size; l++) pull += precision[speed * size + l] * traits[at + l];
    gain -= shift * pull;
    traits[at + speed] += shift;
  }
  slopes[item] = newSlope;
  logSigmas[item] = Math.log(newSigma);
  const ofItem =
    0.5 * (slope ** 2 - newSlope ** 2) + logSpreadPrior(power, logSigmas[item]) - logSpreadPrior(power, logSigma);
  return gain + ofItem + (answers.length - 1) * (logSigmas[item] - logSigma);
}

/** For the items that dominate in the present state. */
export function residualMoves(state: State): Move[] {
  const { parts, persons, data } = state;
  return parts.flatMap((part, p) => {
    if (part.layout.response.part !== "time") return [];
    const times = data.parts[p];
    const [slopes, logSigmas] = part.columns.slice(-2).map(({ values }) => values);
    const ratios = part.layout.items.map((item) => slopes[item] * Math.exp(-logSigmas[item]));
    const information = ratios.reduce((sum, ratio) => sum + ratio * ratio, 0);
    return part.layout.items.flatMap((item, block): Move[] => {
      if (ratios[block] ** 2 < DOMINANT_SHARE * information) return [];
      const isExact = (answer: number): boolean =>
        times.item[answer] === block && !times.data[answer * OBSERVATION_SIZE + 1];
      const answers = Uint32Array.from(times.item.keys()).filter(isExact);
      const centredSpread = Math.min(0.3, 1 / (ratios[block] * Math.sqrt(2 * answers.length)));
      const likelihood = state.likelihoodWhere((each) => each === part);
      return [{ centredSpread, likelihood, apply: (angle) => turn(persons, part, item, times, answers, angle) }];
    });
  });
}
