// Operations on single rows of floats. Widths are multiples of 4.

/** target += scale × source */
export function addInt8Row(target: usize, source: usize, width: i32, scale: f32): void {
  const factor = f32x4.splat(scale);
  for (const end = source + width; source < end; source += 4, target += 16) {
    const values = i32x4.extend_low_i16x8_s(i16x8.extend_low_i8x16_s(v128.load32_zero(source)));
    const scaled = f32x4.mul(f32x4.convert_i32x4_s(values), factor);
    v128.store(target, f32x4.add(v128.load(target), scaled));
  }
}

/** target = max(0, the sum of the rows whose `count` addresses are listed at `addresses`) */
export function sumAndRectify(target: usize, addresses: usize, count: i32, width: i32): void {
  const zero = f32x4.splat(0);
  for (let at: usize = 0; at < <usize>width * 4; at += 16) {
    let sum = zero;
    for (let term = 0; term < count; term++) {
      sum = f32x4.add(sum, v128.load(load<u32>(addresses + term * 4) + at));
    }
    v128.store(target + at, f32x4.pmax(sum, zero));
  }
}

/** The sum of a × max(floor, b). A floor of 0 rectifies b, and one of -Infinity leaves it. */
export function dot(a: usize, b: usize, width: i32, floor: f32): f32 {
  const floors = f32x4.splat(floor);
  let sums = f32x4.splat(0);
  for (const end = a + width * 4; a < end; a += 16, b += 16) {
    sums = f32x4.add(sums, f32x4.mul(v128.load(a), f32x4.pmax(v128.load(b), floors)));
  }
  return (
    f32x4.extract_lane(sums, 0) +
    f32x4.extract_lane(sums, 1) +
    (f32x4.extract_lane(sums, 2) + f32x4.extract_lane(sums, 3))
  );
}
