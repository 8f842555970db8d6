// The models written out as the papers state them, by variable name, sharing no code with the sampler.
import erfc from "@stdlib/math-base-special-erfc";
import gammaln from "@stdlib/math-base-special-gammaln";

const logNormal = (x, mean, sd) => -0.5 * ((x - mean) / sd) ** 2 - Math.log(sd * Math.sqrt(2 * Math.PI));

function logDirichlet(shares, shapes) {
  const terms = shapes.map((shape, k) => (shape - 1) * Math.log(shares[k]) - gammaln(shape));
  return gammaln(shapes.reduce((a, b) => a + b)) + terms.reduce((a, b) => a + b);
}

/** Each part's log density of one row. `values` is a map from variable names. */
export function rowDensities(table, row, spec, values) {
  const item = table.items[table.item[row]];
  const person = table.participants[table.participant[row]];
  const several = new Set(spec.items.map(({ scale }) => scale)).size > 1;
  // A variable that the model lacks contributes nothing.
  const get = (name) => values.get(name) ?? 0;
  const ofItem = (family) => get(`${family}[${item.id}]`);
  const trait = (family) => get(several ? `${family}[${person},${item.scale}]` : `${family}[${person}]`);
  const alpha = (name) => get(several ? `${name}[${item.scale}]` : name);
  const percent = (raw) => (100 * (item.reverse ? item.max - raw : raw - item.min)) / (item.max - item.min);
  const linear = (loading, family) =>
    ofItem(`${loading}_general`) * get(`${family}_general[${person}]`) + ofItem(`${loading}_specific`) * trait(family);
  const densities = {};

  if (item.kind === "single") {
    const x = (percent(table.value[row]) + 1) / 102;
    const u = alpha("alpha_brm") * (trait("theta_brm") - ofItem("delta"));
    densities.single = logDirichlet(
      [x, 1 - x],
      [u, -u].map((shift) => Math.exp(ofItem("tau") + shift)),
    );
  } else if (item.kind === "dual") {
    const [lower, upper] = [table.lower[row], table.upper[row]].map(percent).sort((a, b) => a - b);
    const u = alpha("alpha_location") * (trait("theta_ddrm") - ofItem("delta"));
    const v = alpha("alpha_expansion") * (trait("eta") + ofItem("gamma"));
    const shares = [lower + 1, upper - lower + 1, 101 - upper].map((share) => share / 103);
    densities.dual = logDirichlet(
      shares,
      [u, v, -u].map((shift) => Math.exp(ofItem("tau") + shift)),
    );
  } else {
    const p = 1 / (1 + Math.exp(-ofItem("d") - linear("a", "ability")));
    densities.accuracy = Math.log(table.correct[row] && !table.timedOut[row] ? p : 1 - p);
  }
  if (spec.times) {
    const speed = item.kind === "accuracy" ? linear("slope", "speed") : ofItem("slope") * get(`speed[${person}]`);
    const [logTime, centre, sigma] = [Math.log(table.rtMs[row] / 1000), ofItem("beta") - speed, ofItem("sigma")];
    densities.time = table.timedOut[row]
      ? Math.log(0.5 * erfc((logTime - centre) / sigma / Math.SQRT2))
      : logNormal(logTime, centre, sigma);
  }
  return densities;
}

export function logLikelihood(table, spec, values) {
  const rows = Array.from({ length: table.rowCount }, (_, row) => rowDensities(table, row, spec, values));
  return rows.flatMap(Object.values).reduce((a, b) => a + b, 0);
}
