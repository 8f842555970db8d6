// Installed outside the checkout, from `npm pack` and from a git address alike, `leeway fit` and `leeway serve` work.
// Usage: node .ci/checks/install.js [pack|git]
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { report, scratchFolder } from "../support.js";

const run = (cwd, program, ...args) => execFileSync(program, args, { cwd, encoding: "utf8" }).trim();

const SOURCES = {
  pack: (folder) => join(folder, run(".", "npm", "pack", "--silent", "--pack-destination", folder)),
  git: () => `git+${pathToFileURL(resolve("."))}`,
};

async function addressOf(server) {
  let printed = "";
  for await (const chunk of server.stdout.iterator({ destroyOnReturn: false })) {
    printed += chunk;
    const address = /http:\/\/[\w.]+:\d+/.exec(printed);
    if (address) return address[0];
  }
  throw new Error(`The server ended without an address.\n${printed}`);
}

for (const name of process.argv[2] ? [process.argv[2]] : Object.keys(SOURCES)) {
  const folder = scratchFolder();
  writeFileSync(join(folder, "package.json"), "{}");
  run(folder, "npm", "install", "--loglevel", "error", SOURCES[name](folder));
  const leeway = join(folder, "node_modules/.bin/leeway");

  run(folder, leeway, "simulate", "--model", "ddrm", "--persons", "200", "--items", "15", "--out", "answers.csv");
  run(folder, leeway, "fit", "answers.csv", "--out", "fit", "--report");
  report(existsSync(join(folder, "fit/report.html")), `${name}: leeway fit`);

  const server = spawn(leeway, ["serve", "--port", "0"], { cwd: folder, stdio: ["ignore", "pipe", "inherit"] });
  const address = await addressOf(server);
  const [health, page] = await Promise.all(["/api/health", "/"].map((path) => fetch(address + path)));
  report(health.ok && (await page.text()).includes("<title>Leeway"), `${name}: leeway serve`);
  server.kill();
  await once(server, "exit");
}
