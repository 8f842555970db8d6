import gammaln from "@stdlib/math-base-special-gammaln";
import { mean } from "d3-array";
import { expect, test } from "vitest";
import { informationCurves } from "../../src/analysis/describe/information.ts";
import { simulate, valuesOf } from "../../src/analysis/simulate.ts";
import { Random } from "../../src/stats/random.ts";

const DRAWS = 60_000;
const STEP = 1e-4;

/** Information is the variance of the score. The score here is a numerical derivative of the plain log density. */
function expectScoreVariance(information, trait, draw, logDensity) {
  const squares = Array.from({ length: DRAWS }, () => {
    const answer = draw(trait);
    return ((logDensity(answer, trait + STEP) - logDensity(answer, trait - STEP)) / (2 * STEP)) ** 2;
  });
  const variance = mean(squares);
  const error = Math.sqrt(mean(squares, (square) => (square - variance) ** 2) / DRAWS);
  expect(error).toBeLessThan(0.02 * variance);
  expect(Math.abs(information - variance)).toBeLessThan(4 * error);
}

function dirichlet(shapesAt, random) {
  const draw = (trait) => {
    const gammas = shapesAt(trait).map((shape) => Math.exp(random.logGamma(shape)));
    const total = gammas.reduce((a, b) => a + b);
    return gammas.map((gamma) => gamma / total);
  };
  const logDensity = (shares, trait) => {
    const shapes = shapesAt(trait);
    const normaliser = gammaln(shapes.reduce((a, b) => a + b));
    return shapes.reduce((sum, shape, k) => sum + (shape - 1) * Math.log(shares[k]) - gammaln(shape), normaliser);
  };
  return [draw, logDensity];
}

function firstItem(model, items, family, trait) {
  const { spec, truth } = simulate({ model, persons: 1, items, seed: 5 });
  const value = valuesOf(truth);
  const curves = informationCurves(spec, value, Float64Array.of(trait));
  const [{ item, information }] = curves.find(({ dimension }) => dimension.family === family).items;
  return { information: information[0], value, own: (name) => value(`${name}[${item.id}]`) };
}

test.each([-2, 0, 1.5])("slider information at %d is the simulated variance of the score", (trait) => {
  const random = new Random(1);
  for (const family of ["theta_brm", "theta_ddrm", "eta"]) {
    const { information, value, own } = firstItem("joint", 8, family, trait);
    const shapesAt = (at) => {
      const [theta, eta] = family === "eta" ? [0, at] : [at, 0];
      const u = value(family === "theta_brm" ? "alpha_brm" : "alpha_location") * (theta - own("delta"));
      const v = value("alpha_expansion") * (eta + own("gamma"));
      return (family === "theta_brm" ? [u, -u] : [u, v, -u]).map((shift) => Math.exp(own("tau") + shift));
    };
    expectScoreVariance(information, trait, ...dirichlet(shapesAt, random));
  }
});

test("information about ability and speed is the simulated variance of the score", () => {
  const random = new Random(2);
  const ability = firstItem("bfhm", 9, "ability", 0.7);
  const chance = (at) => 1 / (1 + Math.exp(-ability.own("d") - ability.own("a_specific") * at));
  const logChance = (isRight, at) => Math.log(isRight ? chance(at) : 1 - chance(at));
  expectScoreVariance(ability.information, 0.7, (at) => random.uniform() < chance(at), logChance);

  const { information, own } = firstItem("bfhm", 9, "speed_general", -1);
  const centre = (at) => own("beta") - own("slope_general") * at;
  const logNormal = (logTime, at) => -0.5 * ((logTime - centre(at)) / own("sigma")) ** 2;
  expectScoreVariance(information, -1, (at) => centre(at) + own("sigma") * random.normal(), logNormal);
});
