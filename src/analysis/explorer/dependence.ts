// People whose traits are unrelated, and whose raw widths and locations correlate all the same.
import { deviation, mean } from "d3-array";
import { ddrmShapes } from "../../models/formulas.ts";
import { Random } from "../../stats/random.ts";
import { correlation } from "../describe/correlation.ts";
import { drawOneAnswer } from "./answers.ts";

export const CROWD = { persons: 120, items: 8 };
const TRAIT_STREAM = 2 ** 30;

export interface Crowd {
  /** For each person: |θ| and η. */
  extremity: number[];
  expansion: number[];
  /** For each person and item, as shares of the scale. */
  locations: number[][];
  widths: number[][];
  /** For each person, over the items. */
  meanDistance: number[];
  meanWidth: number[];
}

/** What chance leaves of a correlation between |θ| and η is taken out, so that it is exactly 0. */
function drawTraits(seed: number): { theta: number[]; eta: number[] } {
  const random = new Random(seed, TRAIT_STREAM);
  const [theta, drawn] = [0, 1].map(() => Array.from({ length: CROWD.persons }, () => random.normal()));
  const extremity = theta.map(Math.abs);
  const slope = (correlation(extremity, drawn).r * Number(deviation(drawn))) / Number(deviation(extremity));
  const centre = Number(mean(extremity));
  return { theta, eta: drawn.map((value, k) => value - slope * (extremity[k] - centre)) };
}

/** The items are alike, with δ and γ at 0, so that all differences come from the people. */
export function drawCrowd(model: { alphaLocation: number; alphaExpansion: number; tau: number }, seed: number): Crowd {
  const { theta, eta } = drawTraits(seed);
  const answers = theta.map((_, person) => {
    const shapes = ddrmShapes(model.alphaLocation * theta[person], model.alphaExpansion * eta[person], model.tau);
    return Array.from({ length: CROWD.items }, (_, item) => drawOneAnswer(shapes, seed, person * CROWD.items + item));
  });
  const locations = answers.map((own) => own.map(([below, within]) => below + within / 2));
  const widths = answers.map((own) => own.map(([, within]) => within));
  return {
    extremity: theta.map(Math.abs),
    expansion: eta,
    locations,
    widths,
    meanDistance: locations.map((own) => Number(mean(own, (location) => Math.abs(location - 0.5)))),
    meanWidth: widths.map((own) => Number(mean(own))),
  };
}
