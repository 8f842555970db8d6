// The command that runs simulation studies.
import { type Command, Option } from "commander";
import { PRESETS } from "../analysis/recovery/study.ts";
import { modelOption, proportion, seedOption, wholeNumber, workersOption } from "./options.ts";

function sizeList(text: string): number[] {
  return [...new Set(text.split(",").map(wholeNumber(2)))].sort((a, b) => a - b);
}

const EXAMPLES = `
Examples:
  leeway recover --model ddrm --persons 100,200 --items 10,20 --replications 20 --out plan
  leeway recover --pilot pilot-fit --persons 300 --items 8,12,16 --out plan
  leeway recover --preset kloft --replications 30 --out kloft

After an interruption, the same command goes on where it stopped.`;

export function addStudyCommands(program: Command): void {
  const setByPilot = ["model", "parameters", "preset", "scales", "times"];
  program
    .command("recover")
    .description("simulate and refit data sets, to see how many people and items a study needs")
    .requiredOption("--out <dir>", "the folder for the results")
    .addOption(modelOption())
    .option("--persons <list>", "numbers of people, as in 100,250", sizeList)
    .option("--items <list>", "numbers of items, as in 10,20", sizeList)
    .option("--replications <n>", "data sets of each size (default: 20, or the preset's)", wholeNumber(1))
    .addOption(
      new Option("--preset <name>", "a paper's whole design; other options override it").choices(Object.keys(PRESETS)),
    )
    .addOption(new Option("--parameters <source>", "the true values (default: paper)").choices(["paper", "typical"]))
    .addOption(
      new Option("--pilot <dir>", "take the model and true values from the results of leeway fit").conflicts(
        setByPilot,
      ),
    )
    .option("--scales <n>", "the number of scales (default: 3 for bfhm, cmhm and pmhm, else 1)", wholeNumber(1))
    .option("--times", "add response times to a slider model")
    .option("--missing <share>", "the share of answers that are missing at random", proportion)
    .option("--steps <n>", "round answers to a slider of this many steps (default: no rounding)", wholeNumber(2))
    .addOption(seedOption())
    .option("--chains <n>", "the number of chains (default: 4)", wholeNumber(1))
    .option("--draws <n>", "draws per chain (default: as many as convergence takes)", wholeNumber(1))
    .addOption(workersOption())
    .addHelpText("after", EXAMPLES)
    .action(async (flags) => (await import("./recover.ts")).runRecover(flags));
}
