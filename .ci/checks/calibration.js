// A quick simulation-based calibration; `leeway sbc` runs one of any size.
import { leeway } from "../../bench/process.js";
import { report } from "../support.js";

for (const design of [
  "--model joint --persons 10 --items 8 --replications 200",
  "--model joint --persons 100 --items 8 --replications 60",
  "--model joint --persons 1 --items 8 --replications 200",
  "--model ddrm --times --persons 20 --items 4 --replications 200",
  "--model uhm --persons 10 --items 6 --replications 100",
]) {
  const { status, stdout } = leeway(["sbc", ...design.split(" ")], { allowedStatus: [0, 3] });
  report(status === 0, `${design}: ${status === 0 ? stdout.match(/The ranks.*/)[0] : stdout}`);
}
