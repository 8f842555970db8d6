// `npm run bench`: every benchmark in turn, or those whose names are given. docs/performance.md explains them.
import { installAndBuild, step } from "../scripts/checkout.js";

const BENCHMARKS = [
  "against-stan.js",
  "fit-sizes.js",
  "commands.js",
  "browser-fit.js",
  ...["20", "200", "2000 10", "2000"].map((size) => `live.js ${size} --full --analyse`),
  "live.js",
  "bundle-size.js",
  "first-item.js",
  "next-item.js",
  "server-load.js sqlite",
  "server-load.js postgres",
  ...["sqlite 200", "sqlite 5000", "postgres 5000"].map((size) => `server-sync.js ${size}`),
  "classroom.js",
  "exchange.js",
  "exchange.js --browser --persons 200",
  "exchange.js --browser",
  "workbench.js 200 48",
  "workbench.js",
  "explorer.js",
];

installAndBuild();
const wanted = process.argv.slice(2);
for (const benchmark of BENCHMARKS) {
  if (wanted.length === 0 || wanted.some((name) => benchmark.startsWith(name)))
    step(benchmark, `node bench/${benchmark}`);
}
