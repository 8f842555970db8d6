// Small symmetric matrices. A factor L is lower triangular and stores the reciprocals of its diagonal.
import { Vector } from "../../stats/assembly/vector";

/** Factors in place. A matrix that is not positive definite gives the factor of a related one that is. */
export function cholesky(size: u32, matrix: Vector): void {
  for (let row: u32 = 0; row < size; row++) {
    const own = matrix.from(row * size);
    let pivot = own[row];
    for (let column: u32 = 0; column < row; column++) {
      const above = matrix.from(column * size);
      const entry = (own[column] - own.dot(above, column)) * above[column];
      own[column] = entry;
      pivot -= entry * entry;
    }
    if (!(pivot > 0)) pivot = Math.abs(own[row]) - pivot + 1;
    own[row] = 1 / Math.sqrt(pivot);
  }
}

/** Solves L x = `vector`. `solution` may be `vector` itself. */
export function solveLower(size: u32, factor: Vector, vector: Vector, solution: Vector): void {
  for (let row: u32 = 0; row < size; row++) {
    const own = factor.from(row * size);
    solution[row] = (vector[row] - own.dot(solution, row)) * own[row];
  }
}

/** Solves Lᵀ x = `vector` in place. */
export function solveUpper(size: u32, factor: Vector, vector: Vector): void {
  for (let row = i32(size) - 1; row >= 0; row--) {
    const own = factor.from(row * size);
    const entry = vector[row] * own[row];
    vector[row] = entry;
    vector.addScaled(own, -entry, row);
  }
}

/** Of the matrix that was factored. */
export function logDeterminant(size: u32, factor: Vector): f64 {
  let sum: f64 = 0;
  for (let k: u32 = 0; k < size; k++) sum -= 2 * Math.log(factor[k * (size + 1)]);
  return sum;
}

/** Writes the inverse of the matrix that was factored. */
export function invert(size: u32, factor: Vector, inverse: Vector): void {
  for (let row: u32 = 0; row < size; row++) {
    const own = inverse.from(row * size);
    own.makeUnit(row, size);
    solveLower(size, factor, own, own);
    solveUpper(size, factor, own);
  }
}
