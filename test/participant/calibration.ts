/** A calibration of sliders from 0 to 100 whose parameters are known for certain. */
export function knownCalibration(model, items) {
  const parameters = [
    ...items.flatMap(({ id, kind }) => [
      [`delta[${id}]`, 0.3],
      [`tau[${id}]`, 1],
      ...(kind === "dual" ? [[`gamma[${id}]`, 0]] : []),
    ]),
    ...["alpha_brm", "alpha_location", "alpha_expansion"].map((name) => [name, 0.5]),
    ...["theta_brm,theta_ddrm", "theta_brm,eta", "theta_ddrm,eta"].map((pair) => [`cor[${pair}]`, 0]),
    ...["delta", "gamma", "tau"].flatMap((family) =>
      ["brm", "ddrm"].flatMap((part) => [
        [`mu_${family}[${part}]`, 1],
        [`sigma_${family}[${part}]`, 1],
      ]),
    ),
  ];
  const described = items.map(({ id, kind, reverse = false }) => ({
    id,
    kind,
    scale: "calm",
    min: 0,
    max: 100,
    reverse,
  }));
  return {
    format: 1,
    spec: { model, times: false, priors: "default", items: described },
    participants: 250,
    variables: parameters.map(([name]) => name),
    draws: Array.from({ length: 200 }, () => parameters.map(([, value]) => value)),
  };
}
