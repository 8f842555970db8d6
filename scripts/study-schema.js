// Rewrites docs/study.schema.json from the study schema. A unit test fails while the two differ.
import { execSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { runnerImport } from "vite";

const FILE = "docs/study.schema.json";
const { module } = await runnerImport("./src/study/schema.ts");
writeFileSync(FILE, JSON.stringify(module.studySchema.toJSONSchema()));
execSync(`npx biome format --write ${FILE}`);
