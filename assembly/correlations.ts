// Pearson's r, Spearman's rho and Kendall's tau-b of resampled points, two resamples to a vector.
// A resample only weights the points, so they are sorted once and for all.
import { WITH_REPLACEMENT, drawWeights } from './draws';
import { Slice, uninitialised, zeroed } from './memory';

/** The integers of each point, which come in order of x and then of y. */
const CLUSTER = 0;
const X_RANK = 1;
const Y_RANK = 2;
const FIELDS = 3;

function plusProduct(sum: v128, a: v128, b: v128): v128 {
  return f64x2.add(sum, f64x2.mul(a, b));
}

/** Σab − ΣaΣb / n */
function centred(products: v128, a: v128, b: v128, total: v128): v128 {
  return f64x2.sub(products, f64x2.div(f64x2.mul(a, b), total));
}

function normalised(covariance: v128, a: v128, b: v128): v128 {
  return f64x2.div(covariance, f64x2.sqrt(f64x2.mul(a, b)));
}

/** The mean rank of a run of ties, less the mean of all ranks. */
function middleRank(before: v128, run: v128, total: v128): v128 {
  return plusProduct(before, f64x2.sub(run, total), f64x2.splat(0.5));
}

/**
 * Adds a weight at a rank, and gives the weight already at higher ranks. Each node of the binary
 * tree holds the weight under its right child.
 */
function addAndWeighAbove(tree: Slice<v128>, leaf: i32, weight: v128): v128 {
  let above = f64x2.splat(0);
  for (let node = leaf; node > 1; node >>= 1) {
    const isRight = i32x4.splat(-(node & 1));
    const at = inline.always(tree.address(node >> 1));
    const right = v128.load(at);
    above = f64x2.add(above, v128.andnot(right, isRight));
    v128.store(at, f64x2.add(right, v128.and(weight, isRight)));
  }
  return above;
}

function correlateWeighted(
  points: Slice<i32>,
  count: i32,
  xs: Slice<f64>,
  ys: Slice<f64>,
  yCount: i32,
  weights: Slice<v128>,
  yRanks: Slice<v128>,
  tree: Slice<v128>,
  leaves: i32,
  results: Slice<v128>,
): void {
  const zero = f64x2.splat(0);
  let total = zero;
  yRanks.fillBytes(0, yCount);
  for (let at = 0; at < count * FIELDS; at += FIELDS) {
    const weight = weights[points[at + CLUSTER]];
    yRanks[points[at + Y_RANK]] = f64x2.add(yRanks[points[at + Y_RANK]], weight);
    total = f64x2.add(total, weight);
  }

  // Pairs are counted in both orders, and a point is tied with itself.
  let yTies = zero;
  let ySum = zero;
  let ySquares = zero;
  let yRankSquares = zero;
  let before = zero;
  for (let i = 0; i < yCount; i++) {
    const run = yRanks[i];
    const rank = middleRank(before, run, total);
    yRanks[i] = rank;
    before = f64x2.add(before, run);
    yTies = plusProduct(yTies, run, run);
    ySum = plusProduct(ySum, run, f64x2.splat(ys[i]));
    ySquares = plusProduct(ySquares, run, f64x2.splat(ys[i] * ys[i]));
    yRankSquares = plusProduct(yRankSquares, run, f64x2.mul(rank, rank));
  }

  let xTies = zero;
  let xSum = zero;
  let xSquares = zero;
  let xRankSquares = zero;
  let jointTies = zero;
  let products = zero;
  let rankProducts = zero;
  let discordant = zero;
  before = zero;
  tree.fillBytes(0, leaves);
  for (let at = 0, end = count * FIELDS; at < end;) {
    const xRank = points[at + X_RANK];
    const x = f64x2.splat(xs[xRank]);
    let run = zero;
    let runRanks = zero;
    do {
      const yRank = points[at + Y_RANK];
      let weight = zero;
      do {
        weight = f64x2.add(weight, weights[points[at + CLUSTER]]);
        at += FIELDS;
      } while (at < end && points[at + X_RANK] === xRank && points[at + Y_RANK] === yRank);
      const above = inline.always(addAndWeighAbove(tree, leaves + yRank, weight));
      discordant = plusProduct(discordant, weight, above);
      jointTies = plusProduct(jointTies, weight, weight);
      products = plusProduct(products, f64x2.mul(weight, x), f64x2.splat(ys[yRank]));
      runRanks = plusProduct(runRanks, weight, yRanks[yRank]);
      run = f64x2.add(run, weight);
    } while (at < end && points[at + X_RANK] === xRank);
    const rank = inline.always(middleRank(before, run, total));
    before = f64x2.add(before, run);
    xTies = plusProduct(xTies, run, run);
    xSum = plusProduct(xSum, run, x);
    xSquares = plusProduct(xSquares, run, f64x2.mul(x, x));
    xRankSquares = plusProduct(xRankSquares, run, f64x2.mul(rank, rank));
    rankProducts = plusProduct(rankProducts, rank, runRanks);
  }

  const pairs = f64x2.mul(total, total);
  const xPairs = f64x2.sub(pairs, xTies);
  const yPairs = f64x2.sub(pairs, yTies);
  const untied = f64x2.add(f64x2.sub(xPairs, yTies), jointTies);
  results[0] = normalised(
    centred(products, xSum, ySum, total),
    centred(xSquares, xSum, xSum, total),
    centred(ySquares, ySum, ySum, total),
  );
  results[1] = normalised(rankProducts, xRankSquares, yRankSquares);
  results[2] = normalised(plusProduct(untied, discordant, f64x2.splat(-4)), xPairs, yPairs);
  const varies = f64x2.gt(f64x2.mul(xPairs, yPairs), zero);
  const exists = v128.and(varies, f64x2.ge(total, f64x2.splat(3)));
  for (let i = 0; i < 3; i++) results[i] = v128.bitselect(results[i], f64x2.splat(NaN), exists);
}

/**
 * For each two resamples of the clusters, two of each coefficient, or NaN where there is none.
 * `xs` and `ys` are the distinct values, in order and with the mean taken off.
 */
export function resampledCorrelations(
  points: Slice<i32>,
  count: i32,
  xs: Slice<f64>,
  ys: Slice<f64>,
  yCount: i32,
  clusters: i32,
  seed: u32,
  first: i32,
  resamples: i32,
): Slice<v128> {
  const leaves = 1 << (32 - clz<i32>(max(yCount, 2) - 1));
  const results = uninitialised<v128>(3 * ((resamples + 1) >> 1));
  const drawn = uninitialised<i16>(clusters);
  const weights = uninitialised<f64>(2 * clusters);
  const yRanks = zeroed<v128>(yCount);
  const tree = zeroed<v128>(leaves);
  for (let resample = 0; resample < resamples; resample += 2) {
    for (let lane = 0; lane < 2; lane++) {
      drawWeights(drawn, clusters, WITH_REPLACEMENT, seed, first + resample + lane);
      for (let i = 0; i < clusters; i++) weights[2 * i + lane] = drawn[i];
    }
    const paired = changetype<Slice<v128>>(weights);
    const own = results.from(3 * (resample >> 1));
    correlateWeighted(points, count, xs, ys, yCount, paired, yRanks, tree, leaves, own);
  }
  return results;
}
