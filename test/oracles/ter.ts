// TER's search as its description has it, with the whole banded table for every candidate.

function bandedPath(output, reference) {
  const slope = output.length ? reference.length / output.length : 1;
  const beam = slope > 50 ? Math.ceil(slope / 2 + 25) : 25;
  const costs = [Array.from({ length: reference.length + 1 }, (_, j) => j)];
  const at = (i, j) => costs[i]?.[j] ?? Infinity;
  const options = (i, j) => [
    at(i - 1, j - 1) + (output[i - 1] === reference[j - 1] ? 0 : 1),
    at(i - 1, j) + 1,
    at(i, j - 1) + 1,
  ];
  for (let i = 1; i <= output.length; i++) {
    costs.push([]);
    const middle = Math.floor(i * slope);
    const end = i === output.length ? Infinity : middle + beam;
    for (let j = Math.max(0, middle - beam); j < end && j <= reference.length; j++) {
      costs[i][j] = Math.min(...options(i, j));
    }
  }
  const aligned = [];
  const outputRight = [];
  const referenceRight = [];
  for (let [i, j] = [output.length, reference.length]; i || j;) {
    const move = options(i, j).indexOf(at(i, j));
    const right = move === 0 && output[i - 1] === reference[j - 1];
    if (move !== 1) [aligned[j - 1], referenceRight[j - 1], j] = [i - 1, right, j - 1];
    if (move !== 2) outputRight[--i] = right;
  }
  return { distance: at(output.length, reference.length), aligned, outputRight, referenceRight };
}

function* spans(output, reference) {
  for (let start = 0; start < output.length; start++) {
    for (let place = Math.max(0, start - 50); place <= start + 50; place++) {
      for (let length = 1; length <= 10 && start + length <= output.length; length++) {
        if (output[start + length - 1] !== reference[place + length - 1]) break;
        yield [start, place, length];
      }
    }
  }
}

function moved(words, start, length, target) {
  const rest = words.toSpliced(start, length);
  const at = target > start + length ? target - length : target;
  return rest.toSpliced(at, 0, ...words.slice(start, start + length));
}

export function terEdits(words, reference) {
  let tried = 0;
  for (let [output, shifts] = [words, 0]; ; shifts++) {
    const { distance, aligned, outputRight, referenceRight } = bandedPath(output, reference);
    const candidates = [];
    for (const [start, place, length] of spans(output, reference)) {
      if (outputRight.slice(start, start + length).every(Boolean)) continue;
      if (referenceRight.slice(place, place + length).every(Boolean)) continue;
      if (aligned[place] >= start && aligned[place] < start + length) continue;
      const targets = [-1, ...aligned].slice(place, place + length + 1).map((i) => i + 1);
      for (const target of new Set(targets)) candidates.push({ start, length, target });
      if (tried + candidates.length >= 1000) return shifts + distance;
    }
    tried += candidates.length;
    const [best] = candidates
      .map((shift) => ({
        ...shift,
        result: moved(output, shift.start, shift.length, shift.target),
      }))
      .map((shift) => ({ ...shift, gain: distance - bandedPath(shift.result, reference).distance }))
      .sort(
        (a, b) =>
          b.gain - a.gain || b.length - a.length || a.start - b.start || a.target - b.target,
      );
    if (!best || best.gain <= 0) return shifts + distance;
    output = best.result;
  }
}
