// The commands that run and look after a collection server.
import { type Command, InvalidArgumentError, Option } from "commander";
import type { Counts } from "../server/backup.ts";

const DEFAULT_PORT = 4800;

function portNumber(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65_535)
    throw new InvalidArgumentError("A port is a number from 0 to 65535.");
  return Number(text);
}

function appAddress(text: string): string {
  const url = URL.parse(text);
  if (!url || !/^https?:$/.test(url.protocol))
    throw new InvalidArgumentError("It must begin with https:// or http://.");
  return url.origin + url.pathname.replace(/\/?$/, "/");
}

function onDatabase(program: Command, name: string, description: string): Command {
  return program
    .command(name)
    .description(description)
    .option("--data <dir>", "folder of the SQLite file", "./leeway-data")
    .addOption(new Option("--database <url>", "use PostgreSQL: postgres://user:password@host/name").env("DATABASE_URL"))
    .hook("preAction", (command) => {
      // What was typed counts for more than the environment.
      const isTyped = (option: string): boolean => command.getOptionValueSource(option) === "cli";
      if (isTyped("data") && !isTyped("database")) command.setOptionValue("database", undefined);
    });
}

function summary({ studies = 0, sessions = 0, events = 0 }: Counts): string {
  return `studies: ${studies}, sessions: ${sessions}, events: ${events}`;
}

export function addServerCommands(program: Command): void {
  onDatabase(program, "serve", "serve the app and collect answers")
    .addOption(
      new Option("--port <n>", "port; 0 picks a free one").env("PORT").argParser(portNumber).default(DEFAULT_PORT),
    )
    .option("--host <address>", "address to listen on; 0.0.0.0 lets other devices in", "127.0.0.1")
    .option("--public-url <url>", "the address that participants use, if a proxy stands in front", appAddress)
    .option("--behind-proxy", "trust the X-Forwarded headers of a proxy on another machine")
    .action(async (options) => (await import("../server/serve.ts")).serve(options));

  onDatabase(program, "sign-in-link", "print a link that signs one browser in as the researcher")
    .option("--public-url <url>", "the server's address", appAddress, `http://127.0.0.1:${DEFAULT_PORT}/`)
    .action(async (options) => (await import("../server/serve.ts")).printSignInLink(options));

  onDatabase(program, "backup", "write all of a server's data to one file, also while it runs")
    .argument("<file>", "the file to write, such as leeway-backup.gz")
    .action(async (file, options) => {
      const { withExistingDatabase } = await import("../server/database/open.ts");
      const { writeBackup } = await import("../server/backup.ts");
      console.log(`Wrote ${file} (${summary(await withExistingDatabase(options, (db) => writeBackup(db, file)))}).`);
    });

  onDatabase(program, "restore", "fill a stopped server's database from a backup of either database")
    .argument("<file>", "a file that `leeway backup` wrote")
    .option("--replace", "discard what the database holds")
    .action(async (file, options) => {
      const { withDatabase } = await import("../server/database/open.ts");
      const { restoreBackup } = await import("../server/backup.ts");
      console.log(
        `Restored ${file} (${summary(await withDatabase(options, (db) => restoreBackup(db, file, options)))}).`,
      );
    });
}
