// A worker thread that holds one engine.
import { Engine } from "../analysis/engine.ts";
import { serve } from "./threads.ts";

serve(new Engine());
