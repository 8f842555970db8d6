// Options that several commands share.
import { InvalidArgumentError, Option } from "commander";
import { MODEL_NAMES, type ModelName } from "../models/spec.ts";

/** Exit status when results were written but the chains did not converge. */
export const NOT_CONVERGED = 3;

export function wholeNumber(lowest: number): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (text.trim() !== "" && Number.isSafeInteger(value) && value >= lowest) return value;
    throw new InvalidArgumentError(`It must be a whole number, ${lowest} or more.`);
  };
}

export function proportion(text: string): number {
  const value = Number(text);
  if (value >= 0 && value < 1) return value;
  throw new InvalidArgumentError("It must be at least 0 and below 1.");
}

export function modelName(text: string): ModelName {
  const model = MODEL_NAMES.find((name) => name === text.trim().toLowerCase());
  if (!model) throw new InvalidArgumentError(`The models are ${MODEL_NAMES.join(", ")}.`);
  return model;
}

export const modelOption = (): Option => new Option("--model <model>", MODEL_NAMES.join(", ")).argParser(modelName);

export const seedOption = (): Option =>
  new Option("--seed <n>", "the same seed gives the same numbers").argParser(wholeNumber(0)).default(1);

export const workersOption = (): Option =>
  new Option("--workers <n>", "the most threads to use (default: one per core)").argParser(wholeNumber(1));
