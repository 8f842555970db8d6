import type { Command } from "commander";

export function addServerCommands(program: Command): void {
  program
    .command("serve")
    .description("serve the app and collect answers")
    .option("--port <n>", "port to listen on; 0 picks a free one", "4800")
    .option("--host <address>", "address to listen on", "127.0.0.1")
    .action(async (options) => (await import("../server/serve.ts")).serve(options));
}
