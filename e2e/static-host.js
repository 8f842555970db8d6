// Playwright's web server, on the port that it names.
import { startStaticHost } from "../scripts/static-host.js";

await startStaticHost(Number(process.argv[2]));
