import { InputError } from "../../study/input-error.ts";

/** Parses a file's JSON, and names the line of a mistake where the runtime gives its position. */
export function parseJson(name: string, text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const { message } = error as SyntaxError;
    const position = /position (\d+)/.exec(message)?.[1];
    const line =
      position && !message.includes("line") ? ` (line ${text.slice(0, Number(position)).split("\n").length})` : "";
    throw new InputError(`${name} is not valid JSON: ${message.replace(/\s+/g, " ")}${line}.`);
  }
}
