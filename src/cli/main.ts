#!/usr/bin/env node
// The `leeway` command. Each command loads its machinery only when it runs, so that the others start quickly.
import { Command } from "commander";
import { isInputError } from "../study/input-error.ts";
import { addDataCommands } from "./data-commands.ts";
import { addModelCommands } from "./model-commands.ts";
import { addServerCommands } from "./server-commands.ts";
import { addStudyCommands } from "./study-commands.ts";

const program = new Command("leeway")
  .description("Range-slider surveys with Bayesian item response models")
  .version(LEEWAY_VERSION);
for (const add of [addServerCommands, addModelCommands, addDataCommands, addStudyCommands]) add(program);

/** The system's refusal of a path, such as a missing file or a full disk. */
function isFileError(error: unknown): error is NodeJS.ErrnoException {
  return error instanceof Error && "syscall" in error && "path" in error;
}

try {
  await program.parseAsync();
} catch (error) {
  if (!isInputError(error) && !isFileError(error)) throw error;
  console.error(`error: ${error.message}`);
  process.exitCode = 1;
}
