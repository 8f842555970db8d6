// The sample and its exclusions, and a methods paragraph with the fit's real settings.
import { group } from "d3-array";
import type { Fit } from "../../analysis/fit-result.ts";
import { decimal } from "../../charts/format.ts";
import { scalesOf } from "../../models/layout.ts";
import { isAbilityModel, type ModelName, type ModelSpec } from "../../models/spec.ts";
import type { ResponseTable } from "../../study/response-table.ts";
import { counted, listed } from "../../study/words.ts";
import { convergenceSentence } from "./convergence.ts";
import { columnsOf, type Evidence, type Finding } from "./finding.ts";

const KLOFT = "Kloft et al., 2023";
const MODEL_PHRASES: Record<ModelName, string> = {
  brm: "the beta response model (Noel & Dauvier, 2007)",
  ddrm: `the Dirichlet dual response model (${KLOFT})`,
  joint: `the Dirichlet dual response model (${KLOFT}) jointly with the beta response model (Noel & Dauvier, 2007)`,
  bfhm: "the bi-factor hierarchical model (Guo et al., 2022)",
  cmhm: "the complete multidimensional hierarchical model (Guo et al., 2022)",
  pmhm: "the partial multidimensional hierarchical model (Guo et al., 2022)",
  uhm: "the unidimensional hierarchical model (van der Linden, 2007)",
};

/** Each under the words by which the text cites it. */
const REFERENCES = new Map([
  [
    "Guo et al., 2022",
    "Guo, X., Jiao, Y., Huang, Z., & Liu, T. (2022). Joint modeling of response accuracy and time in between-item multidimensional tests based on bi-factor model. Frontiers in Psychology, 13, 763959. https://doi.org/10.3389/fpsyg.2022.763959",
  ],
  [
    KLOFT,
    "Kloft, M., Hartmann, R., Voss, A., & Heck, D. W. (2023). The Dirichlet dual response model: An item response model for continuous bounded interval responses. Psychometrika, 88(3), 888–916. https://doi.org/10.1007/s11336-023-09924-7",
  ],
  [
    "Noel & Dauvier, 2007",
    "Noel, Y., & Dauvier, B. (2007). A beta item response model for continuous bounded responses. Applied Psychological Measurement, 31(1), 47–73. https://doi.org/10.1177/0146621605287691",
  ],
  [
    "van der Linden, 2007",
    "van der Linden, W. J. (2007). A hierarchical framework for modeling speed and accuracy on test items. Psychometrika, 72(3), 287–308. https://doi.org/10.1007/s11336-006-1478-z",
  ],
  [
    "Vehtari et al., 2017",
    "Vehtari, A., Gelman, A., & Gabry, J. (2017). Practical Bayesian model evaluation using leave-one-out cross-validation and WAIC. Statistics and Computing, 27, 1413–1432. https://doi.org/10.1007/s11222-016-9696-4",
  ],
  [
    "Vehtari et al., 2021",
    "Vehtari, A., Gelman, A., Simpson, D., Carpenter, B., & Bürkner, P.-C. (2021). Rank-normalization, folding, and localization: An improved R-hat for assessing convergence of MCMC (with discussion). Bayesian Analysis, 16(2), 667–718. https://doi.org/10.1214/20-BA1221",
  ],
]);

const KIND_WORDS: Record<string, string> = { dual: "dual-slider", single: "single-slider", accuracy: "right-or-wrong" };

/** The participants all of whose rows are excluded, and how many rows of others are. */
function exclusionsOf(table: ResponseTable): { people: string[]; otherRows: number } {
  const kept = new Uint32Array(table.participants.length);
  const dropped = kept.slice();
  for (let row = 0; row < table.rowCount; row++) (table.excluded[row] ? dropped : kept)[table.participant[row]]++;
  return {
    people: table.participants.filter((_, person) => dropped[person] > 0 && kept[person] === 0),
    otherRows: dropped.reduce((sum, rows, person) => sum + (kept[person] > 0 ? rows : 0), 0),
  };
}

function sampleFinding({ table, fit, reasons }: Evidence): Finding {
  const { people, otherRows } = exclusionsOf(table);
  const { time = 0, ...answers } = fit.answers;
  const answerCount = Object.values(answers).reduce((sum, count) => sum + count, 0);
  const items = [...group(fit.spec.items, ({ kind }) => kind)].map(([kind, own]) =>
    counted(own.length, `${KIND_WORDS[kind]} item`),
  );
  const scales = scalesOf(fit.spec);
  const unread = table.participants.length - people.length - fit.participants.length;
  const sentences = [
    `The analysis covers ${counted(fit.participants.length, "participant")}, who gave ${counted(answerCount, "answer")} to ${listed(items)}${scales.length > 1 ? ` in ${scales.length} scales (${listed(scales, 20)})` : ""}${time > 0 ? `, with ${counted(time, "response time")}` : ""}.`,
    people.length === 0
      ? "Nobody was excluded."
      : `${counted(people.length, "further participant was", "further participants were")} excluded.`,
    otherRows > 0 && `${counted(otherRows, "answer")} of the others ${otherRows === 1 ? "was" : "were"} excluded.`,
    unread > 0 && `${counted(unread, "participant")} gave no answer that the model reads.`,
  ].filter((sentence) => sentence !== false);
  const columns = columnsOf(
    people,
    ["Participant", (id) => id],
    ["Reason", (id) => reasons.get(id) || "Marked as excluded in the data"],
  );
  return {
    title: "Sample and exclusions",
    sentences,
    tables: people.length > 0 ? [{ title: "Excluded participants", columns }] : [],
  };
}

function preparation({ items, times, model }: ModelSpec): string[] {
  if (isAbilityModel(model)) {
    return [`An item whose time ran out counted as incorrect${times ? ", and its time as right-censored" : ""}.`];
  }
  const ranges = [...new Set(items.map(({ min, max }) => `${min} to ${max}`))];
  const reversed = items.filter(({ reverse }) => reverse).map(({ id }) => id);
  const mirrored = reversed.length > 0 ? ` Reverse-keyed items (${listed(reversed, 60)}) were mirrored.` : "";
  return [
    `The sliders ran from ${listed(ranges)}.${mirrored} Answers were mapped to 0–100, and each segment of the slider was lengthened by 1 to keep its proportion off 0 and 1.`,
  ];
}

function priorSentence({ model, priors }: ModelSpec): string {
  if (priors !== "default") return `Priors were Leeway's set "${priors}".`;
  return isAbilityModel(model)
    ? "Priors were half-normal for the loadings, hierarchical normal for the item intercepts and LKJ(1) for the correlations."
    : `Priors were the weakly informative hierarchical ones of the original study (${KLOFT}, equation 19), with LKJ(1) for correlations.`;
}

function timeSentences({ model, times }: ModelSpec): string[] {
  if (isAbilityModel(model)) return times ? [] : ["There were no response times, so only accuracy was modelled."];
  const added =
    "Response times were log-normal, with one speed for each person that correlated freely with the other traits (after van der Linden, 2007).";
  return times ? [added] : [];
}

function methodSentences(fit: Fit): string[] {
  const { spec, sampling } = fit;
  const thinning = sampling.thin > 1 ? `, keeping one iteration in ${sampling.thin}` : "";
  return [
    `We fitted ${MODEL_PHRASES[spec.model]} in Leeway ${fit.version}.`,
    ...timeSentences(spec),
    ...preparation(spec),
    "Of repeated answers to an item the first was used, and missing answers dropped out of the likelihood.",
    "Person parameters had a mean of 0 and a variance of 1.",
    priorSentence(spec),
    `We ran ${counted(sampling.chains, "chain")} of Hamiltonian Monte Carlo, each with ${decimal(sampling.warmup, 0)} warm-up iterations and ${decimal(sampling.draws, 0)} draws${thinning} (seed ${fit.seed}), and judged them by rank-normalised R-hat and effective sample sizes (Vehtari et al., 2021).`,
    convergenceSentence(fit),
    ...(fit.criteria
      ? [
          "Predictive fit was estimated by Pareto-smoothed leave-one-out cross-validation and WAIC (Vehtari et al., 2017).",
        ]
      : []),
    "Estimates are posterior medians with equal-tailed intervals, or highest density intervals (HDI) where so marked.",
  ];
}

export function methodFindings(evidence: Evidence): Finding[] {
  const { fit } = evidence;
  const sentences = methodSentences(fit);
  const references = [...REFERENCES].filter(([cited]) => sentences.some((sentence) => sentence.includes(cited)));
  return [
    { ...sampleFinding(evidence), cautions: fit.notes },
    { title: "Method", sentences, references: references.map(([, reference]) => reference) },
  ];
}
