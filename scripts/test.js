// `npm test`: every check that needs nothing outside this repository.
import { installAndBuild, step } from "./checkout.js";

installAndBuild();
step("Lint", "npm run -s lint");
step("Types", "npm run -s types");
step("Import rules", "npm run -s imports");
step("Unit tests", "npm run -s test:unit");
const { findOrInstallBrowser } = await import("./browser.js");
step(`Browser tests in ${findOrInstallBrowser()}`, "npm run -s test:browser");
