// Exploratory factor analysis, as far as McDonald's omega needs it.
import { EigenvalueDecomposition, inverse, Matrix, solve } from "ml-matrix";

const MOST_SWEEPS = 1000;
const TOLERANCE = 1e-6;
/** A communality is kept below 1, where the least-squares solution would leave the possible range. */
const HIGHEST_COMMUNALITY = 0.995;

function principalAxes(symmetric: Matrix, count: number): Matrix {
  const { realEigenvalues, eigenvectorMatrix } = new EigenvalueDecomposition(symmetric, { assumeSymmetric: true });
  const axes = new Matrix(symmetric.rows, count);
  for (let k = 0; k < count; k++) {
    const source = symmetric.rows - 1 - k;
    const length = Math.sqrt(Math.max(realEigenvalues[source], 1e-6));
    axes.setColumn(k, eigenvectorMatrix.getColumnVector(source).mul(length));
  }
  return axes;
}

/** The least-squares loadings of one variable, given all the others' loadings. */
function bestLoadings(correlations: number[], variable: number, loadings: number[][]): number[] {
  const count = loadings[0].length;
  const cross = Matrix.eye(count, count, 1e-9).to2DArray();
  const target = new Array<number>(count).fill(0);
  loadings.forEach((other, k) => {
    if (k === variable || Number.isNaN(correlations[k])) return;
    for (let a = 0; a < count; a++) {
      target[a] += other[a] * correlations[k];
      for (let b = 0; b < count; b++) cross[a][b] += other[a] * other[b];
    }
  });
  const best = solve(cross, Matrix.columnVector(target));
  return best.mul(Math.min(1, Math.sqrt(HIGHEST_COMMUNALITY) / best.norm())).getColumn(0);
}

/** Minimum residual loadings, one variable at a time (Harman and Jones, 1966). A NaN correlation is left out. */
export function minimumResidualLoadings(correlations: number[][], factors: number): Matrix {
  const known = new Matrix(correlations.map((row) => row.map((value) => value || 0)));
  const loadings = principalAxes(known, factors).to2DArray();
  for (let sweep = 0, change = 1; sweep < MOST_SWEEPS && change > TOLERANCE; sweep++) {
    change = 0;
    loadings.forEach((old, variable) => {
      loadings[variable] = bestLoadings(correlations[variable], variable, loadings);
      change = Math.max(change, ...old.map((value, k) => Math.abs(value - loadings[variable][k])));
    });
  }
  const found = new Matrix(loadings);
  return principalAxes(found.mmul(found.transpose()), factors);
}

/** The quartimin criterion of a rotation, with its gradient projected on the oblique rotations. */
function quartimin(loadings: Matrix, rotation: Matrix): { pattern: Matrix; value: number; slope: Matrix } {
  const inverted = inverse(rotation);
  const pattern = loadings.mmul(inverted.transpose());
  const squares = Matrix.mul(pattern, pattern);
  const others = Matrix.mul(squares, -1).addColumnVector(squares.sum("row"));
  const gradient = pattern.transpose().mmul(Matrix.mul(pattern, others)).mmul(inverted).transpose().neg();
  const along = rotation.clone().mulRowVector(Matrix.mul(rotation, gradient).sum("column"));
  return { pattern, value: Matrix.mul(squares, others).sum() / 4, slope: gradient.sub(along) };
}

/** Direct oblimin by gradient projection (Jennrich, 2002): the pattern, and the factors' correlations. */
export function oblimin(loadings: Matrix): { pattern: Matrix; correlations: Matrix } {
  let rotation = Matrix.eye(loadings.columns);
  let current = quartimin(loadings, rotation);
  let step = 1;
  for (let sweep = 0; sweep < MOST_SWEEPS && current.slope.norm() > 10 * TOLERANCE; sweep++) {
    step *= 2;
    for (let halvings = 0; halvings < 20; halvings++, step /= 2) {
      const moved = Matrix.sub(rotation, Matrix.mul(current.slope, step));
      moved.divRowVector(Matrix.mul(moved, moved).sum("column").map(Math.sqrt));
      const next = quartimin(loadings, moved);
      if (current.value - next.value < 0.5 * step * current.slope.norm() ** 2) continue;
      [rotation, current] = [moved, next];
      break;
    }
  }
  return { pattern: current.pattern, correlations: rotation.transpose().mmul(rotation) };
}
