// Sorts the words that a METEOR stage may still link into groups that compete for one another.
// Positions run through the output and then on through the reference.
import { Slice, allocate, uninitialised, unset, zeroed } from './memory';
import { Sequences } from './sequences';

@unmanaged
export class Group {
  /** The positions on the side that has fewer, in order. */
  words: Slice<i32>;
  wordCount: i32;
  partners: Slice<i32>;
  partnerCount: i32;
  /** Every word may link to every partner. */
  complete: bool;
  /** How many words a largest matching leaves without a partner. */
  unlinked: i32;
}

let items = changetype<Slice<i32>>(0);
/** For each token id, what it shares with the tokens that it matches: a stem, or synsets. */
let keys = changetype<Sequences>(0);
/** For each key, a reference position that has it. -1 between calls. */
let holders = changetype<Slice<i32>>(0);
let parents = changetype<Slice<i32>>(0);

export function reserveKeys(count: i32): void {
  holders = unset(count);
}

export function related(first: i32, second: i32): bool {
  const these = keys.at(items[first]);
  const those = keys.at(items[second]);
  for (let a = keys.length(items[first]) - 1; a >= 0; a--) {
    for (let b = keys.length(items[second]) - 1; b >= 0; b--) {
      if (these[a] === those[b]) return true;
    }
  }
  return false;
}

function rootOf(position: i32): i32 {
  while (parents[position] !== position) {
    parents[position] = parents[parents[position]];
    position = parents[position];
  }
  return position;
}

const CLAIM = 0;
const JOIN = 1;
const CLEAR = 2;

function visitKeys(links: Slice<i32>, from: i32, to: i32, action: i32): void {
  for (let position = from; position < to; position++) {
    if (links[position] >= 0) continue;
    const own = keys.at(items[position]);
    for (let k = keys.length(items[position]) - 1; k >= 0; k--) {
      if (action !== JOIN) holders[own[k]] = action === CLAIM ? position : -1;
      else if (holders[own[k]] >= 0) parents[rootOf(position)] = rootOf(holders[own[k]]);
    }
  }
}

/** Joins each unlinked word of one side to a word of the other with which it shares a key. */
function joinSides(links: Slice<i32>, from: i32, to: i32, otherFrom: i32, otherTo: i32): void {
  visitKeys(links, otherFrom, otherTo, CLAIM);
  visitKeys(links, from, to, JOIN);
  visitKeys(links, otherFrom, otherTo, CLEAR);
}

/** Fills `groups`, writes a largest matching into `matching`, and gives the number of groups. */
export function findGroups(
  tokens: Slice<i32>,
  n: i32,
  total: i32,
  stage: Sequences,
  links: Slice<i32>,
  groups: Slice<Group>,
  matching: Slice<i32>,
): i32 {
  items = tokens;
  keys = stage;
  parents = uninitialised<i32>(total);
  for (let position = 0; position < total; position++) parents[position] = position;
  joinSides(links, 0, n, n, total);
  joinSides(links, n, total, 0, n);

  const sizes = zeroed<i32>(total);
  const members = zeroed<Slice<i32>>(total);
  const filled = zeroed<i32>(total);
  for (let position = 0; position < total; position++) sizes[rootOf(position)] += 1;
  let count = 0;
  for (let position = 0; position < total; position++) {
    const root = rootOf(position);
    if (sizes[root] < 2) continue;
    if (filled[root] === 0) members[root] = uninitialised<i32>(sizes[root]);
    members[root][filled[root]] = position;
    filled[root] += 1;
    if (filled[root] < sizes[root]) continue;
    groups[count] = createGroup(members[root], sizes[root], n);
    matchMost(groups[count++], matching);
  }
  return count;
}

function createGroup(members: Slice<i32>, size: i32, n: i32): Group {
  let inOutput = 0;
  while (members[inOutput] < n) inOutput++;
  const group = changetype<Group>(allocate(<u32>offsetof<Group>()));
  const outputLeads = 2 * inOutput <= size;
  group.words = outputLeads ? members : members.from(inOutput);
  group.wordCount = outputLeads ? inOutput : size - inOutput;
  group.partners = outputLeads ? members.from(inOutput) : members;
  group.partnerCount = size - group.wordCount;
  group.complete = isComplete(group, members, size);
  group.unlinked = 0;
  return group;
}

function isComplete(group: Group, members: Slice<i32>, size: i32): bool {
  let oneKeyEach = true;
  for (let i = 0; i < size; i++) if (keys.length(items[members[i]]) !== 1) oneKeyEach = false;
  for (let w = 0; w < group.wordCount && !oneKeyEach; w++) {
    if (w > 0 && items[group.words[w]] === items[group.words[w - 1]]) continue;
    for (let p = 0; p < group.partnerCount; p++) {
      if (!related(group.words[w], group.partners[p])) return false;
    }
  }
  return true;
}

function matchMost(group: Group, matching: Slice<i32>): void {
  if (group.complete) {
    for (let w = 0; w < group.wordCount; w++) {
      matching[group.words[w]] = group.partners[w];
      matching[group.partners[w]] = group.words[w];
    }
    return;
  }
  const reachedFrom = unset(group.partnerCount);
  const queue = uninitialised<i32>(group.wordCount);
  const partnerIndex = uninitialised<i32>(group.wordCount);
  for (let w = 0; w < group.wordCount; w++) {
    // What a failed search has reached is a dead end until some search succeeds.
    if (augment(group, w, matching, reachedFrom, queue, partnerIndex)) {
      reachedFrom.fillBytes(0xff, group.partnerCount);
    } else {
      group.unlinked++;
    }
  }
}

/** A breadth-first search for a free partner, along which the links are then flipped. */
function augment(
  group: Group,
  word: i32,
  matching: Slice<i32>,
  reachedFrom: Slice<i32>,
  queue: Slice<i32>,
  reachedThrough: Slice<i32>,
): bool {
  queue[0] = group.words[word];
  reachedThrough[0] = -1;
  for (let head = 0, tail = 1; head < tail; head++) {
    for (let p = 0; p < group.partnerCount; p++) {
      if (reachedFrom[p] >= 0 || !related(queue[head], group.partners[p])) continue;
      reachedFrom[p] = head;
      if (matching[group.partners[p]] >= 0) {
        reachedThrough[tail] = p;
        queue[tail++] = matching[group.partners[p]];
        continue;
      }
      for (let free = p; free >= 0; free = reachedThrough[reachedFrom[free]]) {
        matching[group.partners[free]] = queue[reachedFrom[free]];
        matching[queue[reachedFrom[free]]] = group.partners[free];
      }
      return true;
    }
  }
  return false;
}
