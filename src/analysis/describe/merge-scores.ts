// Keeps a set of persons' estimates current between fits.
import type { Scores } from "../fit-result.ts";
import { personValues } from "./estimates.ts";

type Column = keyof Scores["summary"];

function rebuilt(
  scores: Scores,
  participants: string[],
  fill: (to: Float64Array, column: Column, dimension: number) => void,
): Scores {
  const count = participants.length;
  const columns = (Object.keys(scores.summary) as Column[]).map((column) => {
    const values = new Float64Array(count * scores.dimensions.length);
    for (const dimension of scores.dimensions.keys())
      fill(values.subarray(dimension * count, (dimension + 1) * count), column, dimension);
    return [column, values];
  });
  return { participants, dimensions: scores.dimensions, summary: Object.fromEntries(columns) };
}

/** With the estimates of `fresh`, which has the same dimensions. People keep their places, and new ones come last. */
export function mergeScores(scores: Scores, fresh: Scores): { scores: Scores; places: number[] } {
  const participants = [...scores.participants];
  const places = fresh.participants.map((id) => {
    const place = participants.lastIndexOf(id);
    return place < 0 ? participants.push(id) - 1 : place;
  });
  const merged = rebuilt(scores, participants, (to, column, dimension) => {
    to.set(personValues(scores, dimension, column));
    personValues(fresh, dimension, column).forEach((value, person) => {
      to[places[person]] = value;
    });
  });
  return { scores: merged, places };
}

export function selectScores(scores: Scores, keep: (participant: string) => boolean): Scores {
  const places = [...scores.participants.keys()].filter((place) => keep(scores.participants[place]));
  const participants = places.map((place) => scores.participants[place]);
  return rebuilt(scores, participants, (to, column, dimension) => {
    const from = personValues(scores, dimension, column);
    to.set(places.map((place) => from[place]));
  });
}
