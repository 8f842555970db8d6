// A worker thread that runs replications of a recovery study.
import { replicate } from "../analysis/recovery/replicate.ts";
import { serve } from "./threads.ts";

serve(replicate);
