/** The index of the highest score, the first of equals. */
export function best(scores: ArrayLike<number>): number {
  let chosen = 0;
  for (let index = 1; index < scores.length; index++) {
    if (scores[index] > scores[chosen]) chosen = index;
  }
  return chosen;
}
