// A response table as a model sees it: transformed observations, part by part.
import { bisectLeft } from "d3-array";
import { analysedRows, type ResponseTable } from "../study/response-table.ts";
import { layoutOf } from "./models.ts";
import { OBSERVATION_SIZE } from "./responses/response-model.ts";
import { isAbilityModel, type ModelSpec } from "./spec.ts";

/** In the order of the persons. */
export interface Observations {
  /** Indexes into the data's participants, the part's items and the table's rows. */
  person: Uint32Array;
  item: Uint32Array;
  row: Uint32Array;
  data: Float64Array;
}

export interface ModelData {
  spec: ModelSpec;
  personCount: number;
  parts: Observations[];
}

/** `participants` are those with an observation. Answers to items that the spec lacks are left out. */
export function observe(spec: ModelSpec, table: ResponseTable): { data: ModelData; participants: string[] } {
  const rows = analysedRows(table, { bareTimes: isAbilityModel(spec.model) });
  const observed = new Uint8Array(table.participants.length);
  const rowsOfItem = new Uint32Array(table.items.length);
  for (const row of rows) rowsOfItem[table.item[row]]++;

  const parts = layoutOf(spec).parts.map(({ response, items }): Observations => {
    const places = new Map(items.map((index, place) => [spec.items[index].id, place]));
    const placeOf = Int32Array.from(table.items, ({ id }) => places.get(id) ?? -1);
    const room = rowsOfItem.reduce((sum, count, item) => (placeOf[item] < 0 ? sum : sum + count), 0);
    const used = new Uint32Array(room);
    const data = new Float64Array(room * OBSERVATION_SIZE);
    let count = 0;
    for (const row of rows) {
      const item = table.item[row];
      if (placeOf[item] < 0 || !response.observe(table, row, table.items[item], data, count * OBSERVATION_SIZE))
        continue;
      observed[table.participant[row]] = 1;
      used[count++] = row;
    }
    const row = used.subarray(0, count);
    return {
      row,
      person: row.map((each) => table.participant[each]),
      item: row.map((each) => placeOf[table.item[each]]),
      data: data.subarray(0, count * OBSERVATION_SIZE),
    };
  });

  const participants: string[] = [];
  const personOf = table.participants.map((id, index) => (observed[index] ? participants.push(id) - 1 : -1));
  for (const part of parts) part.person = part.person.map((index) => personOf[index]);
  return { data: { spec, personCount: participants.length, parts }, participants };
}

export function observationCount(data: ModelData): number {
  return data.parts.reduce((sum, part) => sum + part.row.length, 0);
}

/** The data of the persons from `first` up to `end`, copied so that they can be sent on their own. */
export function slicePersons(data: ModelData, first: number, end: number): ModelData {
  const parts = data.parts.map((part) => {
    const [from, to] = [bisectLeft(part.person, first), bisectLeft(part.person, end)];
    return {
      person: part.person.slice(from, to).map((person) => person - first),
      item: part.item.slice(from, to),
      row: part.row.slice(from, to),
      data: part.data.slice(from * OBSERVATION_SIZE, to * OBSERVATION_SIZE),
    };
  });
  return { spec: data.spec, personCount: end - first, parts };
}
