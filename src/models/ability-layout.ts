// BFHM, CMHM, PMHM and UHM (Guo et al., 2022): one model of accuracy and time, in four structures.
import {
  allCorrelations,
  type ColumnLayout,
  type CorrelationLayout,
  type DimensionLayout,
  itemsWhere,
  type Layout,
  type PartLayout,
  population,
  populationsOf,
  scalesOf,
} from "./layout.ts";
import { PRIOR_SETS } from "./priors.ts";
import { accuracy } from "./responses/accuracy.ts";
import { time } from "./responses/time.ts";
import type { AbilityModelName, ModelSpec } from "./spec.ts";

type Level = "general" | "specific";

export const STRUCTURES: Record<AbilityModelName, { ability: Level[]; speed: Level[] }> = {
  bfhm: { ability: ["general", "specific"], speed: ["general", "specific"] },
  cmhm: { ability: ["specific"], speed: ["specific"] },
  pmhm: { ability: ["specific"], speed: ["general"] },
  uhm: { ability: ["general"], speed: ["general"] },
};

const ABILITY = { role: "ability", word: "Ability", response: accuracy, loading: "a", sign: 1 } as const;
const SPEED = { role: "speed", word: "Speed", response: time, loading: "slope", sign: -1 } as const;

/** Each ability correlates with its own speed and with nothing else. */
function pairedCorrelations(dimensions: DimensionLayout[]): CorrelationLayout[] {
  return allCorrelations(dimensions)
    .filter(({ first, second }) => dimensions[first].scale === dimensions[second].scale)
    .map((pair) => {
      const { scale } = dimensions[pair.first];
      return { ...pair, name: scale === null ? "rho_general" : `rho[${scale}]` };
    });
}

export function abilityLayout(spec: ModelSpec): Layout {
  const priors = PRIOR_SETS[spec.priors];
  const everyItem = itemsWhere(spec, () => true);
  const intercepts = {
    ability: population("d", everyItem, priors.d),
    speed: population("beta", everyItem, priors.abilityBeta),
  };
  const dimensions: DimensionLayout[] = [];
  const parts: PartLayout[] = [];

  for (const { role, word, response, loading, sign } of spec.times ? [ABILITY, SPEED] : [ABILITY]) {
    const levels = STRUCTURES[spec.model as AbilityModelName][role];
    const general = dimensions.length;
    if (levels.includes("general")) {
      const label = levels.length > 1 ? `General ${role}` : word;
      dimensions.push({ family: `${role}_general`, scale: null, role, label });
    }
    for (const scale of levels.includes("specific") ? scalesOf(spec) : [null]) {
      const specific = dimensions.length;
      if (scale !== null) dimensions.push({ family: role, scale, role, label: `${word} (${scale})` });
      const used = levels.map((level) => (level === "general" ? general : specific));
      const columns: ColumnLayout[] = [intercepts[role]];
      for (const [k, level] of levels.entries()) {
        columns.push({ kind: "loading", family: `${loading}_${level}`, dimension: used[k], sign });
      }
      if (role === "speed") columns.push({ kind: "spread", family: "sigma", halfNormal: priors.halfNormalSpread });
      const items = itemsWhere(spec, (item) => scale === null || item.scale === scale);
      parts.push({ response, items, dimensions: used, columns });
    }
  }

  return {
    dimensions,
    correlations: spec.model === "bfhm" ? pairedCorrelations(dimensions) : allCorrelations(dimensions),
    parts,
    populations: populationsOf(parts),
    itemCorrelation: spec.times ? { name: "rho_item", between: [intercepts.ability, intercepts.speed] } : undefined,
  };
}
