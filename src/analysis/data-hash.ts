// A fingerprint of the observations that a fit used. It guards against mix-ups, not against forgery.
import { layoutOf } from "../models/models.ts";
import type { ModelData } from "../models/observations.ts";
import { scramble } from "../stats/random.ts";

function hashText(text: string): number {
  let hash = text.length;
  for (let k = 0; k < text.length; k++) hash = scramble(hash ^ text.charCodeAt(k));
  return hash;
}

/** A sum over observations, so that it does not depend on how a model divides them into parts. */
export function hashObservations({ spec, parts }: ModelData, participants: string[]): string {
  const ofPersons = participants.map(hashText);
  const totals = new Uint32Array(2);
  for (const [k, { response, items }] of layoutOf(spec).parts.entries()) {
    const { person, item, row, data } = parts[k];
    const ofItems = items.map((index) => hashText(`${response.part}:${spec.items[index].id}`));
    const words = new Int32Array(new Float32Array(data).buffer);
    const size = words.length / row.length;
    for (let answer = 0; answer < row.length; answer++) {
      let hash = scramble(scramble(ofPersons[person[answer]]) ^ ofItems[item[answer]]);
      for (let at = answer * size; at < (answer + 1) * size; at++) hash = scramble(hash ^ words[at]);
      totals[0] += hash;
      totals[1] += scramble(hash ^ row[answer]);
    }
  }
  return Array.from(totals, (total) => total.toString(16).padStart(8, "0")).join("");
}
