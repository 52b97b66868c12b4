// The random weights of segments. They depend only on the seed and the resample's number, so
// every metric, system and worker sees the same resamples.
import { Slice } from './memory';

/** The schemes, in the order of `SCHEMES` in src/runtime/kernels/resampling.ts. */
export const WITH_REPLACEMENT = 0;
const COIN_FLIPS = 1;
const EVERY_SUBSET = 2;

const GOLDEN_GAMMA: u64 = 0x9e3779b97f4a7c15;

/** The output function of SplitMix64 (Steele, Lea and Flood, 2014). */
function mix(state: u64): u64 {
  let bits = (state ^ (state >> 30)) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
  return bits ^ (bits >> 31);
}

/** How often each segment counts in one resample. */
export function drawWeights(
  weights: Slice<i16>,
  segments: i32,
  scheme: i32,
  seed: u32,
  resample: i32,
): void {
  let state = mix(mix(((<u64>seed) << 2) + <u64>scheme + GOLDEN_GAMMA) + <u64>resample);
  let bits = <u64>resample;
  if (scheme === COIN_FLIPS || scheme === EVERY_SUBSET) {
    for (let i = 0; i < segments; i++, bits >>= 1) {
      if (scheme === COIN_FLIPS && (i & 63) === 0) bits = mix((state += GOLDEN_GAMMA));
      weights[i] = <i16>(bits & 1);
    }
    return;
  }
  weights.fillBytes(0, segments);
  for (let left = segments; left > 0; left -= 2) {
    bits = inline.always(mix((state += GOLDEN_GAMMA)));
    const first = <i32>(((bits >> 32) * <u64>segments) >> 32);
    weights[first] = weights[first] + 1;
    if (left === 1) break;
    const second = <i32>(((bits & 0xffffffff) * <u64>segments) >> 32);
    weights[second] = weights[second] + 1;
  }
}
