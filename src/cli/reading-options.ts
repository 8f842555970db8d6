// The options that say how a file of answers is to be read, and what each does to a mapping.
import { type Command, InvalidArgumentError, Option } from "commander";
import { chooseItems } from "../exchange/choose-items.ts";
import { ANSWER_FIELDS, type FieldColumns, ITEM_FIELDS, isSlider, type Mapping } from "../exchange/mapping.ts";
import { InputError } from "../study/input-error.ts";

export interface ReadingFlags {
  range?: [min: number, max: number];
  missing?: string[];
  missingTimes?: string[];
  reverse?: string;
  items?: string;
  scale?: string[];
  participant?: string;
  column?: FieldColumns;
  layout?: Mapping["layout"];
  timeUnit?: "ms" | "s";
  decimal?: "point" | "comma";
  sheet?: string;
  swapBounds?: boolean;
  keepRepeats?: boolean;
  skipFaults?: boolean;
  map?: string;
  saveMap?: string;
}

function parseRange(text: string): [number, number] {
  const [, min, max] = /^\s*(-?[\d.]+)\s*(?::|\.\.|-|,|to)\s*(-?[\d.]+)\s*$/.exec(text)?.map(Number) ?? [];
  if (!(min < max)) throw new InvalidArgumentError("Give the slider's two ends, the lower first, as in 0:100.");
  return [min, max];
}

function parseCodes(text: string, earlier: string[] = []): string[] {
  return [...earlier, ...text.split(/[,;]/).map((code) => code.trim())].filter(Boolean);
}

function parseColumn(text: string, earlier?: FieldColumns): FieldColumns {
  const [, name, column] = /^([^=]+)=(.+)$/.exec(text) ?? [];
  const fields = [...ITEM_FIELDS, ...ANSWER_FIELDS];
  const field = fields.find((candidate) => candidate === name?.trim().toLowerCase());
  if (!field) throw new InvalidArgumentError(`Write FIELD=COLUMN, where the field is one of ${fields.join(", ")}.`);
  return { ...earlier, [field]: column.trim() };
}

function joinLists(text: string, earlier?: string): string {
  return earlier ? `${earlier},${text}` : text;
}

export function addReadingOptions(command: Command): Command {
  return command
    .optionsGroup("Reading the file:")
    .option("--range <min:max>", "the sliders' two ends, where the file does not give them", parseRange)
    .option("--missing <codes>", "codes that mean no answer, as in -9,-1", parseCodes)
    .option("--missing-times <codes>", "codes that mean no response time", parseCodes)
    .option("--reverse <items>", "reverse-keyed items, as in E2,E5 or 'R*' or E1..E6", joinLists)
    .option("--items <items>", "read just these items", joinLists)
    .option("--scale <name=items>", "put items on a scale; once for each scale", (text, earlier: string[] = []) => [
      ...earlier,
      text,
    ])
    .option("--participant <column>", "the column that names the participants")
    .option("--column <field=name>", "a long file's column under another name, as in item=Frage", parseColumn)
    .addOption(new Option("--layout <layout>", "a row per answer, or a row per participant").choices(["long", "wide"]))
    .addOption(new Option("--time-unit <unit>", "the unit of the response times").choices(["ms", "s"]))
    .addOption(new Option("--decimal <mark>", "what stands before the decimals").choices(["point", "comma"]))
    .option("--sheet <name>", "the sheet of a workbook")
    .option("--swap-bounds", "swap a lower bound that is above its upper")
    .option("--keep-repeats", "keep repeated answers as later attempts")
    .option("--skip-faults", "leave out the answers that cannot be read")
    .option("--map <file>", "read the file as this saved mapping says")
    .option("--save-map <file>", "save the mapping, to edit it or to use it again")
    .optionsGroup("Options:");
}

function applyRange({ items }: Mapping, range: [number, number]): void {
  const sliders = items.filter((item) => item.use && isSlider(item));
  const undeclared = sliders.filter((item) => item.range === null);
  const other = sliders.find((item) => String(item.range) !== String(range));
  if (undeclared.length === 0 && other?.range) {
    throw new InputError(
      `--range says ${range.join(" to ")}, but item ${other.id} is declared to run from ${other.range.join(" to ")}.`,
    );
  }
  for (const item of undeclared) item.range = range;
}

export function applyFlags(mapping: Mapping, flags: ReadingFlags): void {
  const { items } = mapping;
  const named = (list: string): Mapping["items"] => {
    const chosen = chooseItems(
      list,
      items.map(({ id }) => id),
    );
    return items.filter(({ id }) => chosen.has(id));
  };
  if (flags.items !== undefined) {
    const chosen = new Set(named(flags.items));
    for (const item of items) item.use = chosen.has(item);
    // The choice settles which columns are sliders, though not where SoSci Survey starts to count.
    if (mapping.origin !== "SoSci Survey") mapping.rangeDoubt = undefined;
  }
  for (const item of named(flags.reverse ?? "")) item.reverse = true;
  for (const assignment of flags.scale ?? []) {
    const [, scale, list] = /^([^=]+)=(.+)$/.exec(assignment) ?? [];
    if (!scale)
      throw new InputError(`--scale takes a name and its items, as in --scale warmth=E1..E10, not "${assignment}".`);
    for (const item of named(list)) item.scale = scale.trim();
  }
  if (flags.range) applyRange(mapping, flags.range);
  mapping.missing = [...new Set([...mapping.missing, ...(flags.missing ?? [])])];
  mapping.missingTimes = [...new Set([...mapping.missingTimes, ...(flags.missingTimes ?? [])])];
  mapping.participant = flags.participant ?? mapping.participant;
  mapping.timeUnit = flags.timeUnit ?? mapping.timeUnit;
  mapping.sheet = flags.sheet ?? mapping.sheet;
  if (flags.swapBounds) mapping.settle.swapBounds = true;
  if (flags.keepRepeats) mapping.settle.numberRepeats = true;
  if (flags.skipFaults) mapping.settle.leaveOut = true;
}
