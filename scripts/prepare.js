// npm runs this after installing in a checkout, before packing, and when installing from a git address.
import { existsSync } from "node:fs";
import { buildIfStale, install } from "./checkout.js";

if (!existsSync("node_modules/vite")) install();
buildIfStale();
