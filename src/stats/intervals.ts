// Quantiles and intervals of draws that are in ascending order.

/** R's default, type 7. */
export function quantileOfSorted(sorted: ArrayLike<number>, probability: number): number {
  const place = (sorted.length - 1) * probability;
  const below = Math.floor(place);
  return sorted[below] + (place - below) * (sorted[Math.ceil(place)] - sorted[below]);
}

/** The shortest interval that holds `mass` of the draws (Chen and Shao, 1999). */
export function highestDensityInterval(sorted: ArrayLike<number>, mass: number): [number, number] {
  const span = Math.floor(mass * sorted.length);
  let best = 0;
  for (let low = 1; low + span < sorted.length; low++) {
    if (sorted[low + span] - sorted[low] < sorted[best + span] - sorted[best]) best = low;
  }
  return [sorted[best], sorted[best + span]];
}
