// METEOR's staged alignment. Each stage takes the most matches, then the fewest crossing links,
// then the fewest chunks, then the leftmost, by branch and bound with a limit on its steps.
import { Slice, uninitialised, unset } from './memory';
import { Group, findGroups, related, reserveKeys } from './meteor-groups';
import { compareAll } from './pairs';
import { Sequences } from './sequences';

const MAX_STEPS = 10000;
const EXHAUSTED = i64.MAX_VALUE;
// An option is one integer, so that options order by crossings, then neighbours, then place.
const CROSSINGS_SHIFT = 32;
const NEIGHBOURS_SHIFT = 28;
const PLACE_MASK: i64 = (1 << NEIGHBOURS_SHIFT) - 1;
/** Leaving a word unlinked, which is tried last. */
const SKIP: i64 = EXHAUSTED - 1;

let stages = changetype<Slice<Sequences>>(0);
let stageCount = 0;
let n = 0;
let total = 0;
/** For each position, through the output and then the reference, its partner or -1. */
let links = changetype<Slice<i32>>(0);

/** Matches and chunks. Each stage lists the keys of every token id; a shared key is a match. */
export function meteorAlignments(
  texts: Sequences,
  references: i32,
  systems: i32,
  stageKeys: Slice<Sequences>,
  count: i32,
): Slice<f64> {
  stages = stageKeys;
  stageCount = count;
  let keyCount = 0;
  for (let stage = 0; stage < count; stage++) keyCount = max(keyCount, stages[stage].alphabet);
  reserveKeys(keyCount);
  return compareAll(texts, references, systems, 2, align);
}

function align(
  output: Slice<i32>,
  outputLength: i32,
  reference: Slice<i32>,
  referenceLength: i32,
  result: Slice<f64>,
): void {
  n = outputLength;
  total = n + referenceLength;
  const items = uninitialised<i32>(total);
  items.copy(output, n);
  items.from(n).copy(reference, referenceLength);
  links = unset(total);
  const groups = uninitialised<Group>(total);
  const best = unset(total);
  for (let stage = 0; stage < stageCount; stage++) {
    const count = findGroups(items, n, total, stages[stage], links, groups, best);
    search(groups, count, best);
    links.copy(best, total);
  }
  for (let i = 0; i < n; i++) result[0] += <f64>(links[i] >= 0);
  result[1] = countChunks(links);
}

function countChunks(alignment: Slice<i32>): i32 {
  let chunks = 0;
  for (let i = 0; i < n; i++) {
    chunks += <i32>(alignment[i] >= 0 && (i === 0 || alignment[i - 1] !== alignment[i] - 1));
  }
  return chunks;
}

function link(word: i32, partner: i32): void {
  links[word] = partner;
  links[partner] = word;
}

/** Improves on `best`, which comes in as some largest matching. */
function search(groups: Slice<Group>, groupCount: i32, best: Slice<i32>): void {
  // One decision for each word that has a choice: its group, and its index there.
  const groupOf = uninitialised<Group>(total);
  const indexOf = uninitialised<i32>(total);
  let decisions = 0;
  for (let g = 0; g < groupCount; g++) {
    const group = groups[g];
    for (let w = 0; w < group.wordCount; w++) {
      // Links between interchangeable words never gain by crossing, so equal sides pair in order.
      if (group.complete && group.wordCount === group.partnerCount) {
        link(group.words[w], group.partners[w]);
      } else {
        groupOf[decisions] = group;
        indexOf[decisions++] = w;
      }
    }
  }
  if (decisions === 0) return;

  const chosen = uninitialised<i64>(decisions);
  const crossings = uninitialised<i64>(decisions + 1);
  let bestCrossings = EXHAUSTED;
  let depth = 0;
  chosen[0] = -1;
  crossings[0] = 0;
  // The first descent is greedy and is not counted, so that a long text always completes it.
  for (let steps = -decisions; depth >= 0 && steps < MAX_STEPS; steps++) {
    const group = groupOf[depth];
    const word = group.words[indexOf[depth]];
    if (chosen[depth] === SKIP) group.unlinked++;
    if (links[word] >= 0) links[links[word]] = -1;
    links[word] = -1;

    const first = group.complete && indexOf[depth] > 0 ? (chosen[depth - 1] & PLACE_MASK) + 1 : 0;
    let option = nextOption(group, indexOf[depth], <i32>first, chosen[depth]);
    if (option < SKIP && crossings[depth] + (option >> CROSSINGS_SHIFT) > bestCrossings) {
      option = EXHAUSTED;
    }
    if (option === EXHAUSTED && chosen[depth] !== SKIP && group.unlinked > 0) option = SKIP;
    if (option === EXHAUSTED) {
      depth--;
      continue;
    }
    chosen[depth] = option;
    crossings[depth + 1] = crossings[depth] + (option === SKIP ? 0 : option >> CROSSINGS_SHIFT);
    if (option === SKIP) group.unlinked--;
    else link(word, group.partners[<i32>(option & PLACE_MASK)]);

    if (depth + 1 < decisions) {
      chosen[++depth] = -1;
    } else if (
      crossings[decisions] < bestCrossings ||
      (crossings[decisions] === bestCrossings && winsTie(best))
    ) {
      bestCrossings = crossings[decisions];
      best.copy(links, total);
    }
  }
}

function winsTie(best: Slice<i32>): bool {
  const extraChunks = countChunks(links) - countChunks(best);
  if (extraChunks !== 0) return extraChunks < 0;
  // As unsigned numbers, "no partner" is the furthest right.
  for (let i = 0; i < n; i++) if (links[i] !== best[i]) return <u32>links[i] < <u32>best[i];
  return false;
}

/** The best link for a word that is worse than `previous`. One sweep counts every crossing. */
function nextOption(group: Group, index: i32, first: i32, previous: i64): i64 {
  const word = group.words[index];
  const last = group.partnerCount - (group.complete ? group.wordCount - index : 1);
  const sideStart = word < n ? 0 : n;
  const sideEnd = word < n ? n : total;
  let crossings = 0;
  for (let i = sideStart; i < word; i++) crossings += <i32>(links[i] >= 0);
  let position = word < n ? n : 0;
  let best = EXHAUSTED;
  for (let place = first; place <= last; place++) {
    const partner = group.partners[place];
    for (; position < partner; position++) {
      const other = links[position];
      crossings += <i32>(other > word) - <i32>(<u32>other < <u32>word);
    }
    if (links[partner] >= 0 || !(group.complete || related(word, partner))) continue;
    const neighbours =
      <i32>(word > sideStart && partner > 0 && links[word - 1] === partner - 1) +
      <i32>(word + 1 < sideEnd && links[word + 1] === partner + 1);
    const option =
      ((<i64>crossings) << CROSSINGS_SHIFT) | ((<i64>(2 - neighbours)) << NEIGHBOURS_SHIFT) | place;
    if (option > previous) best = min(best, option);
  }
  return best;
}
