// `npm start`: installs and builds where needed, then serves. Options after `--` go to `leeway serve`.
import { installAndBuild } from "./checkout.js";

installAndBuild();
process.argv.splice(2, 0, "serve");
await import("../dist/cli/leeway.js");
