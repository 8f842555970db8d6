// Small symmetric matrices, row by row in flat arrays. The sampler calls these for every person in every
// iteration, so nothing here allocates. A factor is lower triangular and stores the reciprocals of its diagonal.

/**
 * Writes the Cholesky factor of `matrix` and says whether the matrix is positive definite. If it is not, the
 * result is the factor of a related matrix that is.
 */
export function cholesky(size: number, matrix: Float64Array, factor: Float64Array): boolean {
  let definite = true;
  for (let row = 0, at = 0; row < size; row++, at += size) {
    let pivot = matrix[at + row];
    for (let column = 0, above = 0; column < row; column++, above += size) {
      let entry = matrix[at + column];
      for (let k = 0; k < column; k++) entry -= factor[at + k] * factor[above + k];
      entry *= factor[above + column];
      factor[at + column] = entry;
      pivot -= entry * entry;
    }
    if (!(pivot > 0)) {
      definite = false;
      pivot = Math.abs(matrix[at + row]) - pivot || 1;
    }
    factor[at + row] = 1 / Math.sqrt(pivot);
  }
  return definite;
}

/** Solves L x = `vector`. `solution` may be `vector` itself. */
export function solveLower(size: number, factor: Float64Array, vector: Float64Array, solution: Float64Array): void {
  for (let row = 0, at = 0; row < size; row++, at += size) {
    let rest = vector[row];
    for (let k = 0; k < row; k++) rest -= factor[at + k] * solution[k];
    solution[row] = rest * factor[at + row];
  }
}

/** Solves Lᵀ x = `vector`. `solution` may be `vector` itself. */
export function solveUpper(size: number, factor: Float64Array, vector: Float64Array, solution: Float64Array): void {
  for (let row = size - 1; row >= 0; row--) {
    let rest = vector[row];
    for (let k = row + 1; k < size; k++) rest -= factor[k * size + row] * solution[k];
    solution[row] = rest * factor[row * size + row];
  }
}

/** Of the matrix that was factored. */
export function logDeterminant(size: number, factor: Float64Array): number {
  let sum = 0;
  for (let k = 0; k < size; k++) sum -= 2 * Math.log(factor[k * size + k]);
  return sum;
}

/** Writes the inverse of the matrix that was factored, using `work` for one column. */
export function invert(size: number, factor: Float64Array, inverse: Float64Array, work: Float64Array): void {
  for (let column = 0; column < size; column++) {
    for (let k = 0; k < size; k++) work[k] = k === column ? 1 : 0;
    solveLower(size, factor, work, work);
    solveUpper(size, factor, work, work);
    for (let k = 0; k < size; k++) inverse[column * size + k] = work[k];
  }
}
