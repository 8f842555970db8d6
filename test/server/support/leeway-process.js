// The built `leeway serve` as a process of its own, on loopback.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Researcher } from "./client.js";

const COMMAND = "dist/cli/leeway.js";

export class LeewayProcess {
  port = 0;
  folder = mkdtempSync(join(tmpdir(), "leeway-"));

  /** Without the address of a PostgreSQL database it uses SQLite. */
  constructor(database) {
    this.location = database ? ["--database", database] : ["--data", join(this.folder, "data")];
  }

  /** A restart takes the same port. */
  async start() {
    const args = [COMMAND, "serve", "--port", this.port, ...this.location];
    this.child = spawn(process.execPath, args, { stdio: ["ignore", "pipe", "pipe"] });
    this.exit = once(this.child, "close");
    this.output = "";
    await new Promise((resolve, reject) => {
      for (const stream of [this.child.stdout, this.child.stderr]) {
        stream.on("data", (text) => {
          this.output += text;
          if (this.output.includes("Stop with")) resolve();
        });
      }
      this.exit.then(() => reject(new Error(`leeway serve ended:\n${this.output}`)));
    });
    this.url = this.output.match(/http:\S+/)[0];
    this.port = new URL(this.url).port;
    this.link = this.output.match(/http:\S+sign-in\S*/)[0];
    return this;
  }

  /** Runs another command on the same data. */
  run(...args) {
    return spawnSync(process.execPath, [COMMAND, ...args, ...this.location], { encoding: "utf8" });
  }

  newLink() {
    return this.run("sign-in-link", "--public-url", this.url).stdout.trim();
  }

  researcher() {
    return new Researcher(this.url).signIn(this.newLink());
  }

  /** Resolves to the exit status. */
  async stop(signal = "SIGTERM") {
    this.child.kill(signal);
    return (await this.exit)[0];
  }

  async remove() {
    await this.stop("SIGKILL");
    rmSync(this.folder, { recursive: true });
  }
}
