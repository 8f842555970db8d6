// McDonald's omega on the reference cases, against `omega` in R's psych.
import { execFileSync } from "node:child_process";
import { runnerImport } from "vite";

const TOLERANCE = { total: 0.002, hierarchical: 0.005 };
const CASES = [
  { name: "joint-222", measure: "location", kind: "dual", formula: "(lower + upper) / 2" },
  { name: "joint-222", measure: "width", kind: "dual", formula: "upper - lower" },
  { name: "joint-222", measure: "single", kind: "single", formula: "value" },
  { name: "extraversion", measure: "location", kind: "dual", formula: "(lower + upper) / 2" },
  { name: "extraversion", measure: "width", kind: "dual", formula: "upper - lower" },
  { name: "impulsivity", measure: "single", kind: "single", formula: "value" },
  { name: "chess", measure: "correct", kind: "accuracy", formula: "correct" },
];
const pathOf = (name) => `../shared/reference/cases/${name}.csv`;

// Like Leeway, psych is told to take the keys as given, and of chess it takes the first scale.
const script = `
  one <- function(path, formula) {
    d <- read.csv(path)
    d$y <- eval(str2lang(formula), d)
    d <- d[!is.na(d$y), ]
    if (!is.null(d$scale)) d <- d[d$scale == d$scale[1], ]
    r <- cor(tapply(d$y, list(d$participant, d$item), mean), use = "pairwise")
    set.seed(1)
    capture.output(o <- psych::omega(r, if (ncol(r) < 9) 1 else 3, flip = FALSE, plot = FALSE))
    cat(o$omega.tot, if (ncol(r) < 9) NaN else o$omega_h, "\\n")
  }
  ${CASES.map(({ name, formula }) => `one("${pathOf(name)}", "${formula}")`).join("\n")}`;
const printed = execFileSync("Rscript", ["-"], { input: script, encoding: "utf8", stdio: ["pipe", "pipe", "ignore"] });
const expected = printed.trim().split("\n");

const load = async (path) => (await runnerImport(`./src/${path}`)).module;
const { readResponses } = await load("cli/read-responses.ts");
const { answerGroups } = await load("analysis/describe/measures.ts");
const { describeMeasure } = await load("analysis/describe/descriptives.ts");

for (const [at, { name, measure, kind }] of CASES.entries()) {
  const { table } = await readResponses(pathOf(name), {});
  const group = answerGroups(table).find((each) => each.kind === kind);
  const { omega } = describeMeasure(measure, table, group);
  const [total, hierarchical] = expected[at].trim().split(" ").map(Number);
  for (const [which, want] of Object.entries({ total, hierarchical })) {
    const agrees = Math.abs(omega[which] - want) <= TOLERANCE[which] || [omega[which], want].every(Number.isNaN);
    console.log(
      `${name}, ${measure}, ${which}: ${omega[which].toFixed(4)}, psych ${want.toFixed(4)}${agrees ? "" : " DIFFERS"}`,
    );
    if (!agrees) process.exitCode = 1;
  }
}
