export function sumOfLanes(pair: v128): f64 {
  return f64x2.extract_lane(pair, 0) + f64x2.extract_lane(pair, 1);
}

/** Doubles at an address, with no length and no bounds checks. A matrix is laid out row by row. */
@unmanaged
export class Vector {
  @inline
  @operator("[]")
  get(index: u32): f64 {
    return load<f64>(changetype<usize>(this) + (index << 3));
  }

  @inline
  @operator("[]=")
  set(index: u32, value: f64): void {
    store<f64>(changetype<usize>(this) + (index << 3), value);
  }

  /** This entry and the next. */
  @inline
  pair(index: u32): v128 {
    return v128.load(changetype<usize>(this) + (index << 3));
  }

  /** The rest of the vector, from `index` on. */
  @inline
  from(index: u32): Vector {
    return changetype<Vector>(changetype<usize>(this) + (index << 3));
  }

  @inline
  dot(other: Vector, length: u32): f64 {
    let sum: f64 = 0;
    for (let k: u32 = 0; k < length; k++) sum += this[k] * other[k];
    return sum;
  }

  @inline
  addScaled(other: Vector, scale: f64, length: u32): void {
    for (let k: u32 = 0; k < length; k++) this[k] += scale * other[k];
  }

  @inline
  copy(other: Vector, length: u32): void {
    for (let k: u32 = 0; k < length; k++) this[k] = other[k];
  }

  makeUnit(direction: u32, length: u32): void {
    for (let k: u32 = 0; k < length; k++) this[k] = f64(k === direction);
  }
}
