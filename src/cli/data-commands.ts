// The command that turns a file of answers into another.
import { type Command, Option } from "commander";
import type { FormatName } from "../exchange/formats.ts";
import { modelOption, seedOption } from "./options.ts";
import { addReadingOptions } from "./reading-options.ts";

const FORMATS: Record<FormatName, string> = {
  long: "CSV with a row per answer (the default for .csv)",
  wide: "CSV with a row per participant",
  xlsx: "an Excel workbook (the default for .xlsx)",
  sav: "SPSS, with a row per participant (the default for .sav)",
  "sav-long": "SPSS, with a row per answer",
  codebook: "CSV that describes each variable",
  "psych-ds": "a Psych-DS folder, or a .zip of it",
  scores: "CSV of person scores, from a fit",
  replication: "a folder or .zip with the data, a fit, its model in Stan and an R script",
};

export function addDataCommands(program: Command): void {
  const formats = Object.entries(FORMATS).map(([name, description]) => `  ${name.padEnd(12)} ${description}`);
  const convert = program
    .command("convert <file>")
    .description("write a file or a folder of answers in another format")
    .requiredOption("--out <file>", "the file or folder to write")
    .addOption(new Option("--format <format>", "see below").choices(Object.keys(FORMATS)))
    .option("--public", "number the participants afresh, and leave out panel ids and free text")
    .optionsGroup("For formats that need a fit:")
    .addOption(modelOption())
    .option("--times", "add response times to a slider model")
    .addOption(seedOption())
    .addHelpText("after", `\nFormats:\n${formats.join("\n")}`);
  addReadingOptions(convert).action(async (file, flags) => (await import("./convert.ts")).runConvert(file, flags));
}
