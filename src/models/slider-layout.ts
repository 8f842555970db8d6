// BRM, DDRM and the joint model (Kloft et al., 2023), for any number of scales, with or without times.
import {
  allCorrelations,
  type ColumnLayout,
  type DimensionLayout,
  itemsWhere,
  type Layout,
  type PartLayout,
  population,
  populationsOf,
  scalesOf,
} from "./layout.ts";
import { PRIOR_SETS } from "./priors.ts";
import { brm } from "./responses/brm.ts";
import { ddrm } from "./responses/ddrm.ts";
import { time } from "./responses/time.ts";
import type { ModelSpec } from "./spec.ts";

const LOCATION = { role: "location", label: "Location θ", item: "delta", sign: 1 } as const;
const EXPANSION = { role: "expansion", label: "Expansion η", item: "gamma", sign: -1 } as const;

const FORMATS = [
  { response: brm, name: "brm", traits: [{ ...LOCATION, family: "theta_brm", alpha: "alpha_brm", answers: "points" }] },
  {
    response: ddrm,
    name: "ddrm",
    traits: [
      { ...LOCATION, family: "theta_ddrm", alpha: "alpha_location", answers: "ranges" },
      { ...EXPANSION, family: "eta", alpha: "alpha_expansion", answers: "" },
    ],
  },
];

export function sliderLayout(spec: ModelSpec): Layout {
  const priors = PRIOR_SETS[spec.priors];
  const scales = scalesOf(spec);
  const dimensions: DimensionLayout[] = [];
  const parts: PartLayout[] = [];

  for (const scaleName of scales) {
    const scale = scales.length > 1 ? scaleName : null;
    for (const { response, name, traits } of FORMATS) {
      const items = itemsWhere(spec, (item) => item.kind === response.part && item.scale === scaleName);
      if (items.length === 0) continue;
      const index = scale === null ? `[${name}]` : `[${name},${scale}]`;
      const columns: ColumnLayout[] = [];
      const used = traits.map(({ family, role, label, alpha, answers, item, sign }) => {
        const detail = [scale, spec.model === "joint" && answers].filter(Boolean).join(", ");
        const dimension = dimensions.length;
        dimensions.push({
          family,
          scale,
          role,
          label: detail ? `${label} (${detail})` : label,
          alpha: { name: scale === null ? alpha : `${alpha}[${scale}]`, prior: priors.alpha },
        });
        columns.push({ ...population(item, items, priors.position, index), opposes: { dimension, sign } });
        return dimension;
      });
      columns.push({ ...population("tau", items, priors.tau, index), positive: true });
      parts.push({ response, items, dimensions: used, columns });
    }
  }

  if (spec.times) {
    const dimension = dimensions.push({ family: "speed", scale: null, role: "speed", label: "Speed" }) - 1;
    const items = itemsWhere(spec, () => true);
    const columns: ColumnLayout[] = [
      population("beta", items, priors.sliderBeta),
      { kind: "loading", family: "slope", dimension, sign: -1 },
      { kind: "spread", family: "sigma", halfNormal: "sigma" },
    ];
    parts.push({ response: time, items, dimensions: [dimension], columns });
  }

  const correlations = priors.correlated ? allCorrelations(dimensions) : [];
  return { dimensions, correlations, parts, populations: populationsOf(parts) };
}
