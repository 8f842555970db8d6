// A throw-away PostgreSQL cluster on loopback, from the installed binaries.
import { execFile, execFileSync } from "node:child_process";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import pg from "pg";
import { randomId } from "./client.js";

const DEBIAN_HOME = "/usr/lib/postgresql";

/** Debian keeps the server's programs off the PATH. */
function program(name) {
  if (!existsSync(DEBIAN_HOME)) return name;
  return join(DEBIAN_HOME, String(Math.max(...readdirSync(DEBIAN_HOME))), "bin", name);
}

/** PostgreSQL refuses to run as root. */
function owner() {
  const idOf = (flag) => Number(execFileSync("id", [flag, "postgres"]));
  return process.getuid() === 0 ? { uid: idOf("-u"), gid: idOf("-g") } : {};
}

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

/** Returns the address of a new, empty database beside the given one. */
export async function createDatabase(address) {
  const client = new pg.Client(address);
  const name = `leeway_${randomId()}`;
  await client.connect();
  await client.query(`create database ${name}`).finally(() => client.end());
  return new URL(name, address).href;
}

export class Cluster {
  folder = mkdtempSync(join(tmpdir(), "leeway-postgres-"));
  owner = owner();

  run(name, ...args) {
    return promisify(execFile)(program(name), ["-D", this.folder, ...args], { ...this.owner, cwd: this.folder });
  }

  async create(...initdbOptions) {
    if (this.owner.uid) chownSync(this.folder, this.owner.uid, this.owner.gid);
    await this.run("initdb", "--auth=trust", "--username=leeway", "--encoding=UTF8", "--no-sync", ...initdbOptions);
    this.port = await freePort();
    this.url = `postgres://leeway@127.0.0.1:${this.port}/postgres`;
    await this.start();
    return this;
  }

  start() {
    const settings = `-p ${this.port} -h 127.0.0.1 -k ${this.folder}`;
    return this.run("pg_ctl", "start", "--wait", "--log", "/dev/null", "-o", settings);
  }

  /** "immediate" is a crash: the next start recovers from the write-ahead log. */
  stop(mode = "immediate") {
    return this.run("pg_ctl", "stop", "--wait", "--mode", mode);
  }

  /** The postmaster and its children. */
  processIds() {
    const [postmaster] = readFileSync(join(this.folder, "postmaster.pid"), "utf8").split("\n");
    return [postmaster, ...execFileSync("pgrep", ["-P", postmaster], { encoding: "utf8" }).trim().split("\n")];
  }

  async remove() {
    await this.stop().catch(() => {});
    rmSync(this.folder, { recursive: true });
  }
}
