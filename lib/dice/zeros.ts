const SLAB_BYTES = 1 << 16;

let slab = new ArrayBuffer(0);
let used = 0;

/**
 * A new array of zeros. A game lasts tens of microseconds, and a buffer takes one to allocate, so
 * arrays are cut from a shared slab, which is freed with the last of them.
 */
export function zeros(length: number): Int32Array {
  const bytes = length * Int32Array.BYTES_PER_ELEMENT;
  if (used + bytes > slab.byteLength) {
    slab = new ArrayBuffer(Math.max(SLAB_BYTES, bytes));
    used = 0;
  }
  used += bytes;
  return new Int32Array(slab, used - bytes, length);
}

export function copyOf(values: Int32Array): Int32Array {
  const copy = zeros(values.length);
  copy.set(values);
  return copy;
}
