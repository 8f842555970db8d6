// What a participant loads before the first question, file by file. Needs `npm run build:app`.
import { BUDGET_BYTES, firstLoads } from "./participant/first-load.js";
import { onStage } from "./participant/stage.js";

for (const { name, files, bytes } of await onStage(firstLoads)) {
  console.log(`${name}: ${(bytes / 1000).toFixed(1)} kB gzipped, of ${BUDGET_BYTES / 1000} kB allowed`);
  for (const [file, size] of files) console.log(`${(size / 1000).toFixed(1).padStart(8)}  ${file}`);
}
