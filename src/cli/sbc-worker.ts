// A worker thread that runs replications of simulation-based calibration.
import { sbcReplication } from "../analysis/sbc.ts";
import { serve } from "./threads.ts";

serve(sbcReplication);
