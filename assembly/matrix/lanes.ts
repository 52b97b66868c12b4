// Operations on the four floats of a vector.

export function laneSum(lanes: v128): f32 {
  return (
    f32x4.extract_lane(lanes, 0) +
    f32x4.extract_lane(lanes, 1) +
    (f32x4.extract_lane(lanes, 2) + f32x4.extract_lane(lanes, 3))
  );
}

export function highestLane(lanes: v128): f32 {
  const halves = f32x4.pmax(lanes, v128.shuffle<f32>(lanes, lanes, 2, 3, 0, 1));
  return f32x4.extract_lane(f32x4.pmax(halves, v128.shuffle<f32>(halves, halves, 1, 0, 3, 2)), 0);
}

// V8 rebuilds a vector constant from integer registers at each use; a load is cheaper.
const ROUNDER = memory.data<f32>([12582912]);

/** Adding 1.5 × 2²³ leaves the nearest integer in the low bits, faster than a conversion. */
export function roundLanes(values: v128): v128 {
  const rounder = v128.load32_splat(ROUNDER);
  return i32x4.sub(f32x4.add(values, rounder), rounder);
}
