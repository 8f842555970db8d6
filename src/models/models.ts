// The list of models.
import type { ModelledKind } from "../study/response-table.ts";
import { abilityLayout } from "./ability-layout.ts";
import type { Layout } from "./layout.ts";
import { sliderLayout } from "./slider-layout.ts";
import type { Dimension, ModelName, ModelSpec } from "./spec.ts";

interface ModelEntry {
  title: string;
  reads: ModelledKind[];
  layout(spec: ModelSpec): Layout;
}

export const MODELS: Record<ModelName, ModelEntry> = {
  brm: { title: "Beta response model", reads: ["single"], layout: sliderLayout },
  ddrm: { title: "Dirichlet dual response model", reads: ["dual"], layout: sliderLayout },
  joint: { title: "Joint model of single and dual sliders", reads: ["dual", "single"], layout: sliderLayout },
  bfhm: { title: "Bi-factor hierarchical model", reads: ["accuracy"], layout: abilityLayout },
  cmhm: { title: "Complete multidimensional hierarchical model", reads: ["accuracy"], layout: abilityLayout },
  pmhm: { title: "Partial multidimensional hierarchical model", reads: ["accuracy"], layout: abilityLayout },
  uhm: { title: "Unidimensional hierarchical model", reads: ["accuracy"], layout: abilityLayout },
};

export function layoutOf(spec: ModelSpec): Layout {
  return MODELS[spec.model].layout(spec);
}

export function dimensionsOf(spec: ModelSpec): Dimension[] {
  return layoutOf(spec).dimensions.map(({ family, scale, role, label }) => ({ family, scale, role, label }));
}
