// The items' parameters (figure 8 of Kloft et al., 2023), and the items that deserve a second look.
import { deviation, group, mean } from "d3-array";
import type { Posterior } from "../../analysis/describe/estimates.ts";
import { HOW_TO_READ_INTERVALS, intervalColumns, intervalsFrom } from "../../charts/estimates.ts";
import type { Figure, Layer, Panel } from "../../charts/figure.ts";
import { decimal, lowerFirst, span } from "../../charts/format.ts";
import { itemVariable, type Layout, type PopulationLayout } from "../../models/layout.ts";
import { layoutOf } from "../../models/models.ts";
import type { PartName } from "../../models/spec.ts";
import type { TableItem } from "../../study/response-table.ts";
import { listed } from "../../study/words.ts";
import { columnsOf, type Evidence, estimateColumns, type Finding, type Table, withScale } from "./finding.ts";

export const FAMILY_LABELS: Record<string, string> = {
  delta: "Difficulty δ",
  gamma: "Expansion γ",
  tau: "Precision τ",
  d: "Easiness d",
  a_general: "General discrimination a",
  a_specific: "Specific discrimination a",
  beta: "Time intensity β",
  slope: "Slope on speed",
  slope_general: "Slope on general speed",
  slope_specific: "Slope on specific speed",
  sigma: "Spread of log time σ",
};

const PARTS: Record<PartName, { title: string; meaning: string }> = {
  dual: {
    title: "Dual-slider items",
    meaning: "A higher δ moves ranges down, a higher γ widens them, and a higher τ makes them more predictable.",
  },
  single: {
    title: "Single-slider items",
    meaning: "A higher δ moves answers down, and a higher τ makes them more predictable.",
  },
  accuracy: {
    title: "Accuracy of the items",
    meaning:
      "Easiness is the log odds that an average person is right, and discrimination is how much ability adds to them.",
  },
  time: {
    title: "Times of the items",
    meaning: "Time intensity is an average person's log time in seconds, and a slope is how much speed takes off it.",
  },
};

/** Beyond this, a figure cannot name its items. */
const MOST_NAMED = 64;
const ROW_HEIGHT = 15;
/** τ is at its floor when its estimate is this small and its HDI reaches as good as 0. */
const FLOOR = { median: 0.1, hdiLow: 0.01 };
/** An item is imprecise when its 95% interval for τ lies this many standard deviations below its scale's mean. */
const IMPRECISE_SDS = 1.25;
const WEAK_DISCRIMINATION = 0.4;

interface ItemSet {
  part: PartName;
  scale: string | null;
  families: string[];
  items: TableItem[];
}

/** A set for each kind of answer, or for each scale of it where there are too many items for one figure. */
function itemSets({ fit, posterior }: Evidence, layout: Layout): ItemSet[] {
  return [...group(layout.parts, ({ response }) => response.part)].flatMap(([part, parts]) => {
    const families = parts[0].columns.map(({ family }) => family);
    const leading = (item: TableItem): number => posterior.of("median")(itemVariable(families[0], item));
    const lists = parts.map(({ items }) =>
      items.map((at) => fit.spec.items[at]).sort((a, b) => leading(a) - leading(b)),
    );
    if (lists.flat().length <= MOST_NAMED) return [{ part, scale: null, families, items: lists.flat() }];
    return lists.map((items): ItemSet => ({ part, scale: lists.length > 1 ? items[0].scale : null, families, items }));
  });
}

function itemFigure({ part, scale, families, items }: ItemSet, posterior: Posterior, flagged: Set<TableItem>): Figure {
  const isNamed = items.length <= MOST_NAMED;
  const ids = items.map(({ id }) => id);
  const intervals = (family: string, chosen: TableItem[]): ReturnType<typeof intervalsFrom> =>
    intervalsFrom((column) => chosen.map((item) => posterior.of(column)(itemVariable(family, item))));
  const panels = families.map((family): Panel => {
    const layers = (["first", "second"] as const).map((tone) => {
      const chosen = items.filter((item) => flagged.has(item) === (tone === "second"));
      const names = chosen.map(({ id, label }) => (label ? `${id}: ${label}` : id));
      const at = chosen.map((item) => items.indexOf(item) + (isNamed ? 0 : 1));
      return { mark: "intervals" as const, tone, horizontal: isNamed, at, names, intervals: intervals(family, chosen) };
    });
    const value = { label: FAMILY_LABELS[family] };
    const zero: Layer[] = family === "beta" || family === "sigma" ? [] : [{ mark: "rule", x: 0 }];
    if (!isNamed) return { x: { label: "Items, in order", whole: true }, y: value, layers };
    return { x: value, y: { label: "Item", categories: ids }, layers: [...zero, ...layers] };
  });
  const order = `${new Set(items.map((item) => item.scale)).size > 1 ? "scale and then " : ""}${lowerFirst(FAMILY_LABELS[families[0]])}`;
  return {
    title: withScale(PARTS[part].title, scale),
    caption: `${HOW_TO_READ_INTERVALS} Items are ordered by ${order}. ${PARTS[part].meaning}`,
    columns: isNamed ? families.length : 1,
    height: isNamed ? 60 + Math.max(100, ROW_HEIGHT * items.length) : 200,
    legend: items.some((item) => flagged.has(item)) ? [{ label: "Deserves a second look", tone: "second" }] : undefined,
    panels,
    data: [
      { label: "Item", values: ids },
      ...families.flatMap((family) => intervalColumns(FAMILY_LABELS[family], intervals(family, items))),
    ],
  };
}

function itemTable({ part, scale, families, items }: ItemSet, posterior: Posterior): Table {
  const parameters = families.flatMap((family) => {
    const of = (column: "median" | "q2.5" | "q97.5", item: TableItem): number =>
      posterior.of(column)(itemVariable(family, item));
    return columnsOf(
      items,
      [FAMILY_LABELS[family], (item) => of("median", item)],
      [`95% interval of ${lowerFirst(FAMILY_LABELS[family])}`, (item) => span(of("q2.5", item), of("q97.5", item))],
    );
  });
  const names = columnsOf(
    items,
    ["Item", (item) => item.id],
    ["Scale", (item) => item.scale],
    ["Wording", (item) => item.label ?? ""],
  );
  const filled = names.filter(({ values }) => (values as string[]).some(Boolean));
  return { title: `${withScale(PARTS[part].title, scale)}: posterior medians`, columns: [...filled, ...parameters] };
}

function doubtfulItems(
  { fit, posterior }: Evidence,
  layout: Layout,
): Record<"floor" | "imprecise" | "weak", TableItem[]> {
  const doubtful = { floor: [] as TableItem[], imprecise: [] as TableItem[], weak: [] as TableItem[] };
  for (const part of layout.parts) {
    const items = part.items.map((at) => fit.spec.items[at]);
    const of = (column: "median" | "hdi_low" | "q97.5", item: TableItem, family = "tau"): number =>
      posterior.of(column)(itemVariable(family, item));
    const taus = items.map((item) => of("median", item));
    const usualLow = (mean(taus) ?? 0) - IMPRECISE_SDS * (deviation(taus) ?? 0);
    for (const item of items) {
      if (part.response.part === "accuracy") {
        const loadings = part.columns.slice(1).map(({ family }) => of("median", item, family));
        if (Math.hypot(...loadings) < WEAK_DISCRIMINATION) doubtful.weak.push(item);
      } else if (part.response.part === "time") continue;
      else if (of("median", item) < FLOOR.median && of("hdi_low", item) < FLOOR.hdiLow) doubtful.floor.push(item);
      else if (of("q97.5", item) < usualLow) doubtful.imprecise.push(item);
    }
  }
  return doubtful;
}

/** Where a family has several populations, its label says whose this one is. */
function populationLabel(population: PopulationLayout, all: PopulationLayout[], items: TableItem[]): string {
  const peers = all.filter(({ family }) => family === population.family).map((peer) => items[peer.items[0]]);
  const { kind, scale } = items[population.items[0]];
  const marks = [
    peers.some((peer) => peer.kind !== kind) && (kind === "dual" ? "ranges" : "points"),
    peers.some((peer) => peer.scale !== scale) && scale,
  ];
  return withScale(lowerFirst(FAMILY_LABELS[population.family]), marks.filter(Boolean).join(", "));
}

function sharedParameters({ posterior, fit }: Evidence, { dimensions, populations, itemCorrelation }: Layout): Finding {
  const rows = [
    ...dimensions.flatMap(({ alpha, label }) =>
      alpha ? [{ name: alpha.name, label: `Scaling α of ${lowerFirst(label)}` }] : [],
    ),
    ...populations.flatMap((population) => {
      const label = populationLabel(population, populations, fit.spec.items);
      return [
        { name: population.meanName, label: `Mean μ of ${label}` },
        { name: population.sdName, label: `Spread σ of ${label}` },
      ];
    }),
    ...(itemCorrelation
      ? [{ name: itemCorrelation.name, label: "Correlation of easiness d and time intensity β" }]
      : []),
  ];
  const scaling = dimensions.some(({ alpha }) => alpha)
    ? " A scaling α says how strongly a trait moves the answers."
    : "";
  return {
    title: "What the items share",
    sentences: [
      `The items' parameters are drawn from distributions whose mean and spread are estimated too.${scaling}`,
    ],
    tables: [{ title: "Parameters shared by the items", columns: estimateColumns(posterior, rows) }],
  };
}

export function itemFindings(evidence: Evidence): Finding[] {
  const { posterior, fit } = evidence;
  const layout = layoutOf(fit.spec);
  const sets = itemSets(evidence, layout);
  const { floor, imprecise, weak } = doubtfulItems(evidence, layout);
  const tau = (item: TableItem): number => posterior.of("median")(itemVariable("tau", item));
  const withTau = (item: TableItem): string => `${item.id} (τ\u00a0=\u00a0${decimal(tau(item))})`;
  const extremes = sets
    .filter(({ families, items }) => families.includes("tau") && items.length > 1)
    .map(({ part, scale, items }) => {
      const sorted = items.toSorted((a, b) => tau(a) - tau(b)).map(withTau);
      return `Of the ${lowerFirst(withScale(PARTS[part].title, scale))}, ${sorted.at(-1)} is the most precise and ${sorted[0]} the least.`;
    });
  const cautions = [
    floor.length > 0 &&
      `Precision τ sits at the model's floor of 0 for ${listed(floor.map(withTau))}. Such answers scatter at least as widely as the model allows, so it may overstate what they tell.`,
    imprecise.length > 0 &&
      `Clearly less precise than the rest of the scale: ${listed(imprecise.map(withTau))}. Check the key and the wording, for instance for a negation or a rare situation.`,
    weak.length > 0 &&
      `Ability makes little difference (discrimination below ${WEAK_DISCRIMINATION}) on ${listed(weak.map(({ id }) => id))}. Check the key.`,
  ].filter((caution) => caution !== false);
  const flagged = new Set([...floor, ...imprecise, ...weak]);
  const verdict =
    flagged.size === 0
      ? "No item stands out as imprecise."
      : `Of the ${fit.spec.items.length} items, ${listed([...flagged].map(({ id }) => id))} ${flagged.size === 1 ? "deserves" : "deserve"} a second look.`;
  return [
    {
      title: "Item estimates",
      sentences: [verdict, ...extremes],
      headline: verdict,
      cautions,
      figures: sets.map((set) => itemFigure(set, posterior, set.part === "time" ? new Set() : flagged)),
      tables: sets.map((set) => itemTable(set, posterior)),
    },
    sharedParameters(evidence, layout),
  ];
}
