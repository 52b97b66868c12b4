// The lexical metrics' counts, written plainly from their definitions. Texts are lists of words.

export function ngrams(words, n) {
  return words.slice(n - 1).map((_, i) => words.slice(i, i + n).join(' '));
}

export function orderedPairs(words) {
  return words.flatMap((first, i) => words.slice(i + 1).map((second) => `${first} ${second}`));
}

function count(items, wanted) {
  return items.filter((item) => item === wanted).length;
}

/** Each item counts at most as often as it stands in one of the references. */
export function clippedHits(items, references, weightOf?) {
  let hits = 0;
  for (const item of new Set(items)) {
    const allowed = Math.max(...references.map((reference) => count(reference, item)));
    if (allowed > 0) hits += Math.min(count(items, item), allowed) * (weightOf?.(item) ?? 1);
  }
  return hits;
}

function table(first, second, edge, cell) {
  const rows = [];
  for (let i = 0; i <= first.length; i++) {
    rows.push([]);
    for (let j = 0; j <= second.length; j++) {
      const same = first[i - 1] === second[j - 1];
      rows[i][j] =
        i && j ? cell(same, rows[i - 1][j - 1], rows[i - 1][j], rows[i][j - 1]) : edge(i + j);
    }
  }
  return rows;
}

export function levenshtein(first, second) {
  const cell = (same, diagonal, up, left) => Math.min(diagonal + (same ? 0 : 1), up + 1, left + 1);
  return table(first, second, (steps) => steps, cell)[first.length][second.length];
}

export function commonSubsequence(first, second) {
  const cell = (same, diagonal, up, left) => (same ? diagonal + 1 : Math.max(up, left));
  return table(first, second, () => 0, cell)[first.length][second.length];
}

function weightedTable(output, reference) {
  return table(
    reference,
    output,
    () => ({ weight: 0, run: 0 }),
    (same, { weight, run }, up, left) =>
      same
        ? { weight: weight + (run + 1) ** 1.2 - run ** 1.2, run: run + 1 }
        : { weight: Math.max(up.weight, left.weight), run: 0 },
  );
}

export function weightedSubsequence(output, reference) {
  return weightedTable(output, reference)[reference.length][output.length].weight;
}

/** ROUGE-1.5.5's way: mark the reference words on the way back, and weigh their runs. */
export function recountedSubsequence(output, reference) {
  const rows = weightedTable(output, reference);
  const marks = reference.map(() => ' ');
  for (let [i, j] = [reference.length, output.length]; i && j;) {
    if (reference[i - 1] === output[j - 1]) [marks[i - 1], i, j] = ['x', i - 1, j - 1];
    else if (rows[i - 1][j].weight >= rows[i][j - 1].weight) i--;
    else j--;
  }
  return (marks.join('').match(/x+/g) ?? []).reduce((sum, run) => sum + run.length ** 1.2, 0);
}

/** The lengths of GTM's runs. */
export function greedyRuns(output, references) {
  const joined = references.flatMap((reference) => [...reference, null]);
  const runs = [];
  output.forEach((_, i) =>
    joined.forEach((_, j) => {
      for (let k = 0; i + k < output.length && output[i + k] === joined[j + k]; k++)
        runs.push([k + 1, i, j]);
    }),
  );
  runs.sort((a, b) => b[0] - a[0] || b[1] - a[1] || b[2] - a[2]);
  const nonBlank = references.filter((reference) => reference.length > 0);
  let budget = Math.min(output.length, nonBlank.flat().length / nonBlank.length || 0);
  const used = new Set();
  return runs.flatMap(([length, i, j]) => {
    const places = Array.from({ length }, (_, k) => [`o${i + k}`, `r${j + k}`]).flat();
    if (budget <= 0 || places.some((place) => used.has(place))) return [];
    places.forEach((place) => used.add(place));
    const taken = Math.min(length, budget);
    budget -= taken;
    return taken;
  });
}

/** METEOR's matches and chunks, trying every alignment of each stage. */
export function meteorAlignment(output, reference, stages) {
  const pairsOf = (links) => links.flatMap((j, i) => (j < 0 ? [] : [[i, j]]));
  const chunksOf = (links) =>
    pairsOf(links).filter(([i, j]) => j === 0 || links[i - 1] !== j - 1).length;
  const rankOf = (links) => {
    const pairs = pairsOf(links);
    const crossings = pairs.flatMap(([i, j]) => pairs.filter(([k, l]) => k > i && l < j)).length;
    return [-pairs.length, crossings, chunksOf(links), ...links.map((j) => (j < 0 ? 99 : j))];
  };
  let links = output.map(() => -1);
  for (const matches of stages) {
    let options = [links];
    output.forEach((word, i) => {
      if (links[i] >= 0) return;
      options = options.flatMap((option) => [
        option,
        ...reference.flatMap((other, j) =>
          matches(word, other) && !option.includes(j) ? [option.with(i, j)] : [],
        ),
      ]);
    });
    const ranked = options.map((option) => ({ option, rank: rankOf(option) }));
    ranked.sort(
      (a, b) => a.rank.map((value, k) => value - b.rank[k]).find((gap) => gap !== 0) ?? 0,
    );
    links = ranked[0].option;
  }
  return [pairsOf(links).length, chunksOf(links)];
}
