import { readFileSync } from "node:fs";

/** Gives every build the constant `LEEWAY_VERSION`. */
export const version = { LEEWAY_VERSION: JSON.stringify(JSON.parse(readFileSync("package.json", "utf8")).version) };
