// The parameters of a recovery study, in words.
import { lowerFirst } from "../../../charts/format.ts";
import { layoutOf } from "../../../models/models.ts";
import { dimensionName, type ModelSpec } from "../../../models/spec.ts";
import { FAMILY_LABELS } from "../../../report/findings/items.ts";

export type LabelOf = (parameter: string) => string;

export function labelsOf(spec: ModelSpec): LabelOf {
  const { dimensions, correlations } = layoutOf(spec);
  const labels = new Map(
    Object.entries({
      ...FAMILY_LABELS,
      "1/sigma": "Time discrimination 1/σ",
      rho_item: "Correlation of easiness d and time intensity β",
    }),
  );
  for (const dimension of dimensions) {
    labels.set(dimensionName(dimension), dimension.label);
    if (dimension.alpha) labels.set(dimension.alpha.name, `Scaling α of ${lowerFirst(dimension.label)}`);
  }
  for (const { name, first, second } of correlations) {
    labels.set(
      name,
      `Correlation of ${lowerFirst(dimensions[first].label)} and ${lowerFirst(dimensions[second].label)}`,
    );
  }
  return (parameter) => labels.get(parameter) ?? parameter;
}
