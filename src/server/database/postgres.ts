// The shared database: any number of server processes, which hear of each other's writes through NOTIFY.
import { Kysely, PostgresDialect, sql } from "kysely";
import pg from "pg";
import type { Driver, Listener } from "./driver.ts";
import type { Tables } from "./tables.ts";

const CHANNEL = "leeway";
const LISTENER_NAME = "leeway serve";
const RECONNECT_MS = 500;

// Positions and times are bigints that stay far below 2^53.
pg.types.setTypeParser(pg.types.builtins.INT8, Number);

/** A broken connection also fails its query, which is where it is handled. */
function ignoreError(): void {}

/** Listens until the returned function is called, and reconnects whenever the database restarts. */
async function keepListening(config: pg.ClientConfig, listener: Listener): Promise<() => Promise<void>> {
  let client: pg.Client;
  let retry: NodeJS.Timeout | undefined;
  let isStopped = false;
  async function connect(): Promise<void> {
    client = new pg.Client({ ...config, application_name: LISTENER_NAME }).on("error", ignoreError);
    client.on("notification", ({ payload = "" }) => listener.onTopic(payload));
    await client.connect();
    await client.query(`listen ${CHANNEL}`);
    client.once("end", reconnect);
  }
  function reconnect(): void {
    if (!isStopped) retry = setTimeout(() => connect().then(listener.onReconnect, reconnect), RECONNECT_MS);
  }
  await connect();
  return () => {
    isStopped = true;
    clearTimeout(retry);
    return client.end();
  };
}

export function openPostgres(url: URL): Driver {
  const config: pg.PoolConfig = {
    connectionString: url.href,
    connectionTimeoutMillis: 10_000,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
    // Frees the clock's lock if its holder freezes or loses its network.
    idle_in_transaction_session_timeout: 20_000,
    options: "-c synchronous_commit=on",
  };
  const pool = new pg.Pool(config).on("error", ignoreError).on("connect", (client) => client.on("error", ignoreError));
  const db = new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });
  let stopListening: (() => Promise<void>) | undefined;
  return {
    description: `PostgreSQL database ${url.host}${url.pathname}`,
    db,
    transaction: (work) => db.transaction().setIsolationLevel("read committed").execute(work),
    snapshot: (work) => db.transaction().setIsolationLevel("repeatable read").execute(work),
    announce: async (tx, topic) => void (await sql`select pg_notify(${CHANNEL}, ${topic})`.execute(tx)),
    listen: async (listener) => {
      stopListening = await keepListening(config, listener);
    },
    isServed: async () => {
      const servers = sql`select 1 from pg_stat_activity
        where datname = current_database() and application_name = ${LISTENER_NAME}`;
      return (await servers.execute(db)).rows.length > 0;
    },
    scrub: async () => {},
    close: async () => {
      await stopListening?.();
      await db.destroy();
    },
  };
}
