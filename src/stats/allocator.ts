/** Hands out the memory of the WebAssembly instance that holds the inner loops. */
export interface Allocator {
  doubles(length: number): Float64Array;
  words(length: number): Uint32Array;
  /**
   * Writes the leading fields of an unmanaged class, arrays by their address, and returns its address. There is room
   * for 48 bytes of further fields, which only the kernels write.
   */
  struct(...fields: (number | ArrayBufferView)[]): number;
}
