// Runs the server's tests on PostgreSQL.
import { spawnSync } from "node:child_process";
import { Cluster } from "../../test/server/support/postgres-cluster.js";

const cluster = new Cluster();
try {
  const env = { ...process.env, LEEWAY_TEST_POSTGRES: (await cluster.create()).url };
  process.exitCode = spawnSync("npx", ["vitest", "run", "test/server"], { env, stdio: "inherit" }).status === 0 ? 0 : 1;
} finally {
  await cluster.remove();
}
