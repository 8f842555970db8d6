// Hit and false-alarm rates of the flags in simulated studies, as the tables of docs/data-quality.md.
// Usage: node bench/flags.js [replications]
import { loadConfigFromFile, runnerImport } from "vite";

const DESIGNS = [
  { model: "joint", persons: 200, items: 48, perStyle: 4 },
  { model: "ddrm", persons: 60, items: 12, perStyle: 1 },
  { model: "ddrm", persons: 100, items: 60, scales: 6, perStyle: 2 },
];
const replications = Number(process.argv[2] ?? 50);

const { plugins, define } = (await loadConfigFromFile({ command: "serve" }, "vitest.config.ts")).config;
const { screen, FLAG_LABELS } = (await runnerImport("./test/quality/planted.ts", { plugins, define })).module;

const share = (cases, test) => (100 * cases.filter(test).length) / cases.length;
const printRow = (cells) => console.log(`| ${cells.join(" | ")} |`);

for (const design of DESIGNS) {
  const studies = [];
  for (let seed = 1; seed <= replications; seed++) studies.push(await screen({ ...design, seed: 1000 + seed }));
  const people = studies.flatMap((study) => study.people);
  const styles = [...new Set(people.map(({ style }) => style))];
  const percentages = (test) =>
    styles.map((style) => {
      const alike = people.filter((person) => person.style === style);
      return share(alike, test).toFixed(style === "earnest" ? 1 : 0);
    });

  console.log(`\n${replications} studies of ${design.persons} people and ${design.items} items: percent flagged\n`);
  printRow(["Flag", ...styles]);
  printRow(["---", ...styles.map(() => "--:")]);
  for (const [kind, label] of Object.entries(FLAG_LABELS)) {
    if (kind !== "attention") printRow([label, ...percentages(({ kinds }) => kinds.includes(kind))]);
  }
  printRow(["**Any flag**", ...percentages(({ kinds }) => kinds.length > 0)]);

  const items = studies.flatMap((study) => study.items);
  for (const isMisKeyed of [true, false]) {
    const alike = items.filter((item) => item.isMisKeyed === isMisKeyed);
    const named = alike.filter((item) => item.suspect).length;
    console.log(`${isMisKeyed ? "\nMis-keyed" : "Sound"} items pointed out: ${named} of ${alike.length}`);
  }
}
