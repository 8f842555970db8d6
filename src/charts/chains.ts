// Trace and rank plots (Vehtari et al., 2021) of the variables whose draws a fit keeps.
import { range, rank } from "d3-array";
import { histogram } from "../analysis/describe/measures.ts";
import type { Fit } from "../analysis/fit-result.ts";
import { type Figure, grid, type Layer, type Numbers, type Panel } from "./figure.ts";
import { decimal } from "./format.ts";
import { SERIES_TONES } from "./palette.ts";

const MOST_DRAWS_SHOWN = 300;
const RANK_BINS = 20;

type Traced = Pick<Fit, "traces" | "sampling" | "variables" | "summary">;

function chainLayers(x: Numbers, chains: Numbers[], faint: boolean): Layer[] {
  const toneOf = (chain: number): Layer["tone"] => SERIES_TONES[chain % SERIES_TONES.length];
  return chains.map((y, chain) => ({
    mark: "lines",
    x,
    series: [y],
    names: [`Chain ${chain + 1}`],
    tone: toneOf(chain),
    faint,
  }));
}

/** `variables` are positions among the fit's structural variables. */
export function chainFigure(fit: Traced, variables: number[], title: string): Figure {
  const { draws } = fit.sampling;
  const shown = range(0, draws, Math.ceil(draws / MOST_DRAWS_SHOWN));
  const centres = grid(50 / RANK_BINS, 100 - 50 / RANK_BINS, RANK_BINS);
  const chainsOf = (at: number): Float32Array[] =>
    fit.traces.map((trace) => trace.subarray(at * draws, (at + 1) * draws));
  const thinned = (chain: Float32Array): number[] => shown.map((draw) => chain[draw]);
  const numbers = shown.map((draw) => draw + 1);
  const panels = variables.flatMap((at): Panel[] => {
    const chains = chainsOf(at);
    const ranks = rank(chains.flatMap((chain) => [...chain])).map(
      (place, _, all) => (100 * (place + 0.5)) / all.length,
    );
    const shares = chains.map((_, k) =>
      histogram(ranks.subarray(k * draws, (k + 1) * draws), centres).map((share) => 100 * share),
    );
    const top = Math.max(200 / RANK_BINS, ...shares.flatMap((each) => [...each]));
    return [
      {
        title: fit.variables[at],
        x: { label: "Draw", whole: true, domain: [0, draws] },
        y: { label: "Value" },
        layers: chainLayers(numbers, chains.map(thinned), true),
      },
      {
        title: `R-hat ${decimal(fit.summary.rhat[at], 3)}, bulk ESS ${decimal(Math.floor(fit.summary.ess_bulk[at]), 0)}`,
        x: { label: "Rank among all draws (%)", domain: [0, 100] },
        y: { label: "Draws (%)", domain: [0, top] },
        layers: [{ mark: "rule", y: 100 / RANK_BINS }, ...chainLayers(centres, shares, false)],
      },
    ];
  });
  return {
    title,
    caption: "Chains that agree overlap like one band in the trace, and stay near the dashed line in the ranks.",
    columns: 2,
    height: 200,
    legend: fit.traces.map((_, chain) => ({
      label: `Chain ${chain + 1}`,
      tone: SERIES_TONES[chain % SERIES_TONES.length],
    })),
    panels,
    data: [
      { label: "Draw", values: numbers, digits: 0 },
      ...variables.flatMap((at) =>
        chainsOf(at).map((chain, k) => ({
          label: `${fit.variables[at]}, chain ${k + 1}`,
          values: thinned(chain),
          digits: 3,
        })),
      ),
    ],
  };
}
