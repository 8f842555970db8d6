import { writeFileSync } from "node:fs";
import type { Command } from "commander";
import { writeLongCsv } from "../exchange/write/long.ts";
import { addReadingOptions, readResponses } from "./read-responses.ts";

export function addDataCommands(program: Command): void {
  const convert = program.command("convert <file>").description("write a file of answers in another format");
  addReadingOptions(convert.requiredOption("--out <file>", "where to write")).action(async (file, flags) => {
    const { table, understood } = await readResponses(file, flags);
    console.log(understood.join("\n"));
    writeFileSync(flags.out, writeLongCsv(table));
  });
}
