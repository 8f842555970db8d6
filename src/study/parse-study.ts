// Turns a file or an object into a study, or says which item and field is at fault.
import type { z } from "zod";
import { InputError } from "./input-error.ts";
import { LIMITS } from "./limits.ts";
import { type Study, studySchema } from "./schema.ts";
import { type Path, reportFaults } from "./study-faults.ts";

export interface StudyProblem {
  /** From the document's root, such as `["blocks", 0, "items", 3, "step"]`. */
  path: Path;
  /** A sentence that names the item and the field. */
  message: string;
  /** Its end alone, such as "must be at least 1". */
  problem: string;
}

const PROBLEMS_SHOWN = 5;
const OWNERS = new Map<PropertyKey, string>([
  ["blocks", "Block"],
  ["items", "Item"],
  ["images", "Image"],
]);
const TYPE_NAMES: Record<string, string> = {
  string: "a text in quotes",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
  array: "a list",
  object: "an object",
};

function quoted(values: readonly unknown[]): string {
  return values.map((value) => JSON.stringify(value)).join(", ");
}

function plainWords(issue: z.core.$ZodRawIssue): string | undefined {
  const unit = issue.origin === "array" ? " entries" : issue.origin === "string" ? " characters" : "";
  const verb = unit ? "have" : "be";
  if (issue.input === undefined) return "is missing";
  if (issue.code === "invalid_type") return `must be ${TYPE_NAMES[issue.expected] ?? issue.expected}`;
  if (issue.code === "too_small") return `must ${verb} at least ${issue.minimum}${unit}`;
  if (issue.code === "too_big") return `must ${verb} at most ${issue.maximum}${unit}`;
  if (issue.code === "invalid_value") return `must be one of ${quoted(issue.values)}`;
  if (issue.code === "invalid_union" && Array.isArray(issue.options)) return `must be one of ${quoted(issue.options)}`;
  return issue.code === "invalid_key" ? 'is not a language tag such as "en" or "pt-BR"' : undefined;
}

/** Names the innermost block, item or image on the path, and the field within it. */
function describe(document: unknown, path: Path, problem: string): StudyProblem {
  let owner = "Study";
  let field = path;
  let node = document;
  for (const [depth, key] of path.entries()) {
    node = (node as Record<PropertyKey, unknown> | undefined)?.[key];
    const noun = path[0] !== "feedback" && OWNERS.get(path[depth - 1]);
    if (!noun || typeof key !== "number") continue;
    const id = (node as { id?: unknown } | undefined)?.id;
    const within = noun === "Item" ? ` of ${owner.replace("B", "b")}` : "";
    owner = typeof id === "string" && id ? `${noun} "${id.slice(0, 64)}"` : `${noun} ${key + 1}${within}`;
    field = path.slice(depth + 1);
  }
  const name = field.map((key) => (typeof key === "number" ? key + 1 : String(key))).join(".");
  return { path, problem, message: name ? `${owner}: "${name}" ${problem}.` : `${owner} ${problem}.` };
}

/** Everything that is wrong with a document; nothing, if it is a study. */
export function studyProblems(document: unknown): StudyProblem[] {
  const format = (document as { format?: unknown } | null)?.format;
  if (typeof format === "number" && format > 1) {
    return [describe(document, ["format"], `is ${format}, which needs a newer Leeway`)];
  }
  const problems: StudyProblem[] = [];
  const report = (path: Path, problem: string): void => void problems.push(describe(document, path, problem));
  const { data, error } = studySchema.safeParse(document, { error: plainWords });
  if (data) reportFaults(data, report);
  for (const issue of error?.issues ?? []) {
    if (issue.code !== "unrecognized_keys") report(issue.path, issue.message);
    else for (const key of issue.keys) report([...issue.path, key], "is not a field here");
  }
  return problems;
}

export function parseStudy(document: unknown): Study {
  const messages = studyProblems(document).map((problem) => problem.message);
  if (messages.length === 0) return document as Study;
  const more = messages.length > PROBLEMS_SHOWN ? [`And ${messages.length - PROBLEMS_SHOWN} more.`] : [];
  throw new InputError([...messages.slice(0, PROBLEMS_SHOWN), ...more].join("\n"));
}

export function readStudy(json: string): Study {
  if (json.length > LIMITS.studyCharacters) {
    throw new InputError(`A study may have at most ${LIMITS.studyCharacters / 1e6} MB. Use smaller images.`);
  }
  let document: unknown;
  try {
    document = JSON.parse(json.trim());
  } catch (error) {
    throw new InputError(`This study is not valid JSON: ${(error as Error).message}`);
  }
  return parseStudy(document);
}
