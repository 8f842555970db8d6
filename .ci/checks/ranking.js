// Model comparison finds the model that made the data.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import Papa from "papaparse";
import { leeway } from "../../bench/process.js";
import { report, scratchFolder } from "../support.js";

function rank(model) {
  const folder = scratchFolder();
  const file = join(folder, "answers.csv");
  leeway(["simulate", "--model", model, "--persons", "200", "--items", "18", "--scales", "3", "--out", file]);
  leeway(["compare", file, "--draws", "400", "--out", folder], { allowedStatus: [0, 3] });
  const { data } = Papa.parse(readFileSync(join(folder, "comparison.csv"), "utf8"), {
    header: true,
    dynamicTyping: true,
  });
  const totals = data.filter(({ part }) => part === "total");
  return {
    totals,
    line: totals.map((row) => `${row.model} ${row.elpd_diff.toFixed(1)} (${row.se_elpd_diff.toFixed(1)})`).join(", "),
  };
}

const ofBifactor = rank("bfhm");
report(ofBifactor.totals[0].model === "bfhm", `Data from BFHM: ${ofBifactor.line}`);

const ofSimplest = rank("uhm");
const { elpd_diff, se_elpd_diff } = ofSimplest.totals.find(({ model }) => model === "uhm");
report(-elpd_diff <= 2 * se_elpd_diff, `Data from UHM: ${ofSimplest.line}`);
