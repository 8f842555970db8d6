import gammaln from "@stdlib/math-base-special-gammaln";
import { expect, test } from "vitest";
import { sessionState } from "../../src/study/session-state.ts";
import { ownEstimates } from "../../src/ui/participant/own-estimates.ts";
import { answer, dual, session, single } from "../study/support.ts";
import { knownCalibration } from "./calibration.ts";

const estimates = (calibration, ...answers) => ownEstimates(calibration, sessionState(session("s", answers)));

/** The share of the prior that lies below the posterior's quantiles, by summing the beta model over a grid. */
function sharesOnGrid(keyedAnswers) {
  const grid = Array.from({ length: 2001 }, (_, k) => (k - 1000) / 200);
  const prior = grid.map((theta) => Math.exp(-0.5 * theta ** 2));
  const posterior = grid.map((theta, k) => {
    const [a, b] = [1, -1].map((sign) => Math.exp(1 + sign * 0.5 * (theta - 0.3)));
    const logDensity = (x) => gammaln(a + b) - gammaln(a) - gammaln(b) + a * Math.log(x) + b * Math.log(1 - x);
    return prior[k] * Math.exp(keyedAnswers.reduce((sum, x) => sum + logDensity((x + 1) / 102), 0));
  });
  const cumulative = (weights) => {
    let sum = 0;
    return weights.map((weight) => (sum += weight)).map((partial) => partial / sum);
  };
  const [below, belief] = [cumulative(prior), cumulative(posterior)];
  return [0.5, 0.025, 0.975].map((level) => 100 * below[belief.findIndex((mass) => mass >= level)]);
}

test("the shares are the posterior's, from first attempts, with a reverse key and a zero", () => {
  const calibration = knownCalibration("brm", [
    single("a"),
    single("b", { reverse: true }),
    single("c"),
    single("unasked"),
  ]);
  const [{ share, low, high }] = estimates(
    calibration,
    answer("a", 70),
    answer("a", 5),
    answer("b", 45),
    answer("c", 0),
  );
  // The sampler's 2,000 draws leave an error of about one in a hundred.
  for (const [k, exact] of sharesOnGrid([70, 55, 0]).entries())
    expect(Math.abs([share, low, high][k] - exact)).toBeLessThan(3);
});

test("no one is told of ranges that they never gave, and a changed item counts in its latest form", () => {
  const calibration = knownCalibration("joint", [dual("r"), single("p"), single("p@v2", { reverse: true })]);
  expect(estimates(calibration)).toEqual([]);
  const [location, ...others] = estimates(calibration, answer("p", 95));
  expect([location.role, location.share < 50, others]).toEqual(["location", true, []]);
  expect(estimates(calibration, answer("p", 95), answer("r", [0, 0])).map(({ role }) => role)).toEqual([
    "location",
    "expansion",
  ]);
});
