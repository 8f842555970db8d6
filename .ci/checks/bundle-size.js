// What a participant loads before the first question stays within its budget.
import { BUDGET_BYTES, firstLoads } from "../../bench/participant/first-load.js";
import { onStage } from "../../bench/participant/stage.js";

for (const { name, bytes } of await onStage(firstLoads)) {
  console.log(`${name}: ${bytes} of ${BUDGET_BYTES} bytes`);
  if (bytes > BUDGET_BYTES) process.exitCode = 1;
}
