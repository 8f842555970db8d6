// Seeded shuffles. Each is named, so that one never depends on how many others were drawn.

export type Draw = (count: number) => number;

function mix(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x21f0aaad);
  const twice = Math.imul(once ^ (once >>> 15), 0x735a2d97);
  return (twice ^ (twice >>> 15)) >>> 0;
}

/** Draws whole numbers below `count` (SplitMix). Running sessions depend on these exact numbers. */
export function seededDraws(seed: number, name: string): Draw {
  let state = mix(seed);
  for (let k = 0; k < name.length; k++) state = mix(state + name.charCodeAt(k));
  return (count) => {
    state = (state + 0x9e3779b9) >>> 0;
    return Math.floor((mix(state) / 2 ** 32) * count);
  };
}

/** A uniform shuffle in which fixed entries keep their places. */
export function shuffled<Entry>(entries: readonly Entry[], draw: Draw, isFixed?: (entry: Entry) => unknown): Entry[] {
  const result = [...entries];
  const places = [...entries.keys()].filter((place) => !isFixed?.(entries[place]));
  for (let k = places.length - 1; k > 0; k--) {
    const [here, there] = [places[k], places[draw(k + 1)]];
    [result[here], result[there]] = [result[there], result[here]];
  }
  return result;
}
