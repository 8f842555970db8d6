// The commands that fit, compare, simulate and check models.
import type { Command } from "commander";
import { modelName, modelOption, proportion, seedOption, wholeNumber, workersOption } from "./options.ts";
import { addReadingOptions } from "./reading-options.ts";

function addSamplingOptions(command: Command): Command {
  return command
    .requiredOption("--out <dir>", "the folder for the results")
    .addOption(seedOption())
    .option("--chains <n>", "the number of chains (default: 4)", wholeNumber(1))
    .option("--draws <n>", "draws per chain (default: as many as convergence takes)", wholeNumber(1))
    .addOption(workersOption());
}

function addDesignOptions(command: Command): Command {
  return command
    .addOption(modelOption().makeOptionMandatory())
    .requiredOption("--persons <n>", "the number of people", wholeNumber(1))
    .requiredOption("--items <n>", "the number of items, in all", wholeNumber(1))
    .option("--scales <n>", "the number of scales (default: 3 for bfhm, cmhm and pmhm, else 1)", wholeNumber(1))
    .option("--times", "add response times to a slider model")
    .option("--missing <share>", "the share of answers that are missing at random", proportion)
    .addOption(seedOption());
}

export function addModelCommands(program: Command): void {
  const fit = program
    .command("fit <file>")
    .description("estimate persons and items from a file of answers; the data choose the model unless you do")
    .addOption(modelOption())
    .option("--times", "add response times to a slider model");
  addSamplingOptions(fit)
    .option("--loo", "add PSIS-LOO and WAIC")
    .option("--save-draws", "write every draw, for R's posterior package")
    .option("--report", "write report.html");
  addReadingOptions(fit).action(async (file, flags) => (await import("./fit.ts")).runFit(file, flags));

  const compare = program
    .command("compare <file>")
    .description("rank models of the same answers by PSIS-LOO and WAIC")
    .option("--models <list>", "as in bfhm,uhm (default: all that fit the data)", (text) =>
      text.split(",").map(modelName),
    );
  addReadingOptions(addSamplingOptions(compare)).action(async (file, flags) =>
    (await import("./compare.ts")).runCompare(file, flags),
  );

  addDesignOptions(program.command("simulate").description("write a long file of answers drawn from a model"))
    .requiredOption("--out <file>", "the file of answers")
    .option("--truth <file>", "also write the true values of the variables")
    .action(async (flags) => (await import("./simulate.ts")).runSimulate(flags));

  addDesignOptions(program.command("sbc").description("check the sampler by simulation-based calibration"))
    .option("--replications <n>", "the number of simulated data sets", wholeNumber(20), 500)
    .addOption(workersOption())
    .action(async (flags) => (await import("./sbc.ts")).runSbc(flags));
}
