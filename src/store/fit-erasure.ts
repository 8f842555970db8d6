// Takes people out of a saved fit: their ids, estimates, rows and dots. What it says of items and of the sample stays.
import type { Fit, Summary } from "../analysis/fit-result.ts";
import type { Column, Figure, Intervals, Layer } from "../charts/figure.ts";
import type { Finding } from "../report/findings/finding.ts";
import type { FitContent } from "./fits.ts";

const NOTE =
  "Some participants have been deleted since this fit, and their own estimates erased. The counts and all other results are as they were fitted.";

/** Of arrays that run side by side, the entries at these places. */
function picked<Values extends ArrayLike<unknown>>(values: Values, places: number[]): Values {
  const kind = values.constructor as unknown as { from(places: number[], read: (place: number) => unknown): Values };
  return kind.from(places, (place) => values[place]);
}

function eachPicked<Arrays extends Intervals | Summary>(arrays: Arrays, places: number[]): Arrays {
  return Object.fromEntries(Object.entries(arrays).map(([name, values]) => [name, picked(values, places)])) as Arrays;
}

function placesOfOthers(ids: string[], gone: Set<string>): number[] {
  return [...ids.keys()].filter((place) => !gone.has(ids[place]));
}

/** A table or figure that shows single people has their ids in its first column, under this label. */
function peopleIn([first]: Column[]): string[] {
  return first?.label === "Participant" ? (first.values as string[]) : [];
}

function columnsWithout(columns: Column[], gone: Set<string>): Column[] {
  if (peopleIn(columns).length === 0) return columns;
  const places = placesOfOthers(peopleIn(columns), gone);
  return columns.map((column) => ({ ...column, values: picked(column.values, places) }));
}

function layerWithout(layer: Layer, gone: Set<string>): Layer {
  if (layer.mark !== "points" && layer.mark !== "intervals") return layer;
  const places = placesOfOthers(layer.names, gone);
  const names = picked(layer.names, places);
  if (layer.mark === "points") return { ...layer, names, x: picked(layer.x, places), y: picked(layer.y, places) };
  return { ...layer, names, at: picked(layer.at, places), intervals: eachPicked(layer.intervals, places) };
}

function figureWithout(figure: Figure, gone: Set<string>): Figure {
  const named = [...new Set(peopleIn(figure.data))].filter((id) => gone.has(id));
  if (named.length === 0) return figure;
  const panels = figure.panels
    // The title of one person's panel ends in their id.
    .filter(({ title }) => !named.some((id) => title?.endsWith(` ${id}`)))
    .map((panel) => ({ ...panel, layers: panel.layers.map((layer) => layerWithout(layer, gone)) }));
  return { ...figure, panels, data: columnsWithout(figure.data, gone) };
}

function findingWithout(finding: Finding, gone: Set<string>): Finding {
  const figures = finding.figures?.map((figure) => figureWithout(figure, gone));
  const tables = finding.tables?.map((table) => ({ ...table, columns: columnsWithout(table.columns, gone) }));
  const hasRows = ([first]: Column[]): boolean => first?.values.length !== 0;
  return {
    ...finding,
    figures: figures?.filter(({ data }) => hasRows(data)),
    tables: tables?.filter(({ columns }) => hasRows(columns)),
  };
}

/** A note on convergence lists variables, and a person's variable holds their id. */
function notesWithout(notes: string[], erased: string[]): string[] {
  const cleared = notes.map((note) =>
    erased.reduce((text, name) => text.replaceAll(` ${name}`, ` ${name.split("[")[0]}[deleted]`), note),
  );
  return cleared.includes(NOTE) ? cleared : [...cleared, NOTE];
}

function fitWithout(fit: Fit, gone: Set<string>): Fit {
  const { participants, structuralCount, variables, sampling } = fit;
  const isKept = (place: number): boolean =>
    place < structuralCount || !gone.has(participants[(place - structuralCount) % participants.length]);
  const places = [...variables.keys()].filter(isKept);
  return {
    ...fit,
    participants: participants.filter((id) => !gone.has(id)),
    variables: picked(variables, places),
    summary: eachPicked(fit.summary, places),
    traces: fit.traces.map((trace) => trace.slice(0, structuralCount * sampling.draws)),
    notes: notesWithout(
      fit.notes,
      variables.filter((_, place) => !isKept(place)),
    ),
  };
}

export function namesAnyOf({ fit, chapters }: FitContent, ids: Set<string>): boolean {
  const tables = chapters.flatMap(({ findings }) => findings.flatMap((finding) => finding.tables ?? []));
  return [...fit.participants, ...tables.flatMap(({ columns }) => peopleIn(columns))].some((id) => ids.has(id));
}

export function withoutPeople(content: FitContent, gone: Set<string>): FitContent {
  const chapters = content.chapters.map((chapter) => ({
    ...chapter,
    findings: chapter.findings.map((finding) => findingWithout(finding, gone)),
  }));
  const fit = fitWithout(content.fit, gone);
  chapters[0].findings[0].cautions = fit.notes;
  return { fit, chapters };
}
