// The linguistic metrics, written straight from their definitions with strings and maps.
import { buildDrs } from '../../src/annotate/drs/build.ts';

/** Entries are [type, item]. For each type: hits, and the entries on each side. */
export function countsByType(output, reference) {
  const types = new Set([...output, ...reference].map(([type]) => type));
  return [...types].map((type) => {
    const [mine, theirs] = [output, reference].map((bag) =>
      bag.filter((entry) => entry[0] === type).map((entry) => entry[1]),
    );
    const countIn = (items, item) => items.filter((one) => one === item).length;
    let hits = 0;
    for (const item of new Set(mine)) hits += Math.min(countIn(mine, item), countIn(theirs, item));
    return { type, hits, inOutput: mine.length, inReference: theirs.length };
  });
}

/** Every downward path of up to four nodes, as [length, labels]. A node is { label, children }. */
export function pathsOf(roots) {
  const downward = (node, room: number) =>
    room === 0
      ? []
      : [
          [node.label],
          ...node.children
            .flatMap((child) => downward(child, room - 1))
            .map((path) => [node.label, ...path]),
        ];
  return roots.flatMap((node) => [
    ...downward(node, 4).map((path) => [String(path.length), path.join(' ')]),
    ...pathsOf(node.children),
  ]);
}

export function treeOfParents(labels, parents, parent = -1) {
  return labels.flatMap((label, node) =>
    parents[node] === parent ? { label, children: treeOfParents(labels, parents, node) } : [],
  );
}

const lower = (words) => words.map((word) => word.toLowerCase());
const wordsOf = (a, { start, end }) => lower(a.forms.slice(start, end));
const bare = (a) => a.relations.map((relation) => relation.split(':')[0]);
const zip = (types, items) => types.map((type, word) => [type, items[word]]);
const depthOf = (a, word) => (word < 0 ? 0 : 1 + depthOf(a, a.heads[word]));
const subtreeOf = (a, word) => [
  a.forms[word].toLowerCase(),
  ...a.heads.flatMap((head, below) => (head === word ? subtreeOf(a, below) : [])),
];

function phraseTree(a) {
  const spans = [
    ...a.constituents,
    ...a.xpos.map((label, start) => ({ start, end: start + 1, label })),
  ];
  const parents = spans.map((inner, index) =>
    a.constituents.findLastIndex(
      (outer, place) => place < index && outer.start <= inner.start && inner.end <= outer.end,
    ),
  );
  return treeOfParents(
    [...spans.map(({ label }) => label), ...lower(a.forms)],
    [...parents, ...a.forms.map((_, word) => a.constituents.length + word)],
  );
}

const roles = (items, withVerb: boolean) => (a) =>
  a.frames.flatMap((frame) =>
    frame.arguments.flatMap((argument) =>
      items(wordsOf(a, argument)).map((item) => [
        argument.label,
        withVerb ? `${a.lemmas[frame.predicate].toLowerCase()}/${item}` : item,
      ]),
    ),
  );

function discourse(a) {
  const { root, referents } = buildDrs(a, 'en');
  const named = (node, suffix = '') => ({
    ...node,
    kind: node.kind + suffix,
    label:
      [node.kind, node.type, node.symbol].filter((part) => part !== undefined).join('.') + suffix,
    children: node.children.map((child, i) =>
      named(child, /^(or|imp|whq)$/.test(node.kind) ? `-${i + 1}` : ''),
    ),
  });
  return { root: named(root), referents };
}

function byKind(a, words, withValues: boolean) {
  const { root, referents } = discourse(a);
  const entries = (node, above) => {
    const kinds = new Set([...above, node.kind]);
    const items = [
      ...node.anchors.map((word) => words[word]),
      ...node.arguments.flatMap((referent, i) =>
        referents[referent].anchors.map(
          (word) => `${words[word]}.a${node.arguments.length > 1 ? i + 1 : ''}`,
        ),
      ),
      ...(withValues && node.value ? [node.value.toLowerCase()] : []),
    ];
    return [
      ...[...kinds].flatMap((kind) => items.map((item) => [kind, item])),
      ...node.children.flatMap((child) => entries(child, kinds)),
    ];
  };
  return [
    ...entries(root, []),
    ...referents.flatMap(({ anchors }) => anchors.map((word) => ['dr', words[word]])),
  ];
}

const entityWords = (a) =>
  a.entities.flatMap((one) => wordsOf(a, one).map((word) => [one.label, word]));

export const BAGS = {
  'sp-op-all': (a) => zip(a.xpos, lower(a.lemmas)),
  'sp-oc-all': (a) =>
    zip(
      a.chunks.map((tag) => tag.replace(/^[BI]-/, '')),
      lower(a.lemmas),
    ),
  'cp-op-all': (a) => zip(a.xpos, lower(a.forms)),
  'cp-oc-all': (a) =>
    lower(a.forms).flatMap((form, word) => {
      const above = a.constituents.filter(({ start, end }) => start <= word && word < end);
      return [...new Set(above.map(({ label }) => label))].map((label) => [label, form]);
    }),
  'cp-stm': (a) => pathsOf(phraseTree(a)),
  'dp-ol-all': (a) =>
    lower(a.forms).flatMap((form, word) =>
      Array.from({ length: depthOf(a, word) }, (_, k) => [String(k + 1), form]),
    ),
  'dp-oc-all': (a) => zip(a.xpos, lower(a.forms)),
  'dp-or-all': (a) =>
    bare(a).flatMap((relation, word) => subtreeOf(a, word).map((form) => [relation, form])),
  'dp-hwc-w': (a) => pathsOf(treeOfParents(lower(a.forms), a.heads)),
  'dp-hwc-c': (a) => pathsOf(treeOfParents(a.xpos, a.heads)),
  'dp-hwc-r': (a) => pathsOf(treeOfParents(bare(a), a.heads)),
  'ne-me-all': (a) => a.entities.map((one) => [one.label, wordsOf(a, one).join(' ')]),
  'ne-oe-all': entityWords,
  'ne-oe-all-o': (a) =>
    lower(a.forms).map((form, word) => [
      a.entities.find(({ start, end }) => start <= word && word < end)?.label ?? 'O',
      form,
    ]),
  'sr-mr-all': roles((words) => [words.join(' ')], false),
  'sr-or-all': roles((words) => words, false),
  'sr-or': roles(() => [''], false),
  'sr-mrv-all': roles((words) => [words.join(' ')], true),
  'sr-orv-all': roles((words) => words, true),
  'sr-orv': roles(() => [''], true),
  'dr-or-all': (a) => byKind(a, lower(a.forms), true),
  'dr-orp-all': (a) => byKind(a, a.xpos, false),
  'dr-stm': (a) => pathsOf([discourse(a).root]),
};

/** What the four NIST metrics run over. */
export const SEQUENCES = {
  'sp-nist-l': (a) => lower(a.lemmas),
  'sp-nist-p': (a) => a.xpos,
  'sp-nist-iob': (a) => a.chunks,
  'sp-nist-c': (a) =>
    a.chunks.filter((tag) => !tag.startsWith('I-')).map((tag) => tag.replace('B-', '')),
};

function overlapOf(output, reference, isMacro = false) {
  const counts = countsByType(output, reference);
  if (counts.length === 0) return null;
  const sum = (value) => counts.reduce((total, one) => total + value(one), 0);
  const total = ({ hits, inOutput, inReference }) => inOutput + inReference - hits;
  return isMacro
    ? sum((one) => one.hits / total(one)) / counts.length
    : sum(({ hits }) => hits) / sum(total);
}

export function segmentScore(id: string, output, allReferences) {
  const references = allReferences.filter(({ text }) => text !== '');
  if (references.length === 0) return null;
  const backsOff = /^[sd]r-/.test(id);
  if (output.text === '' && backsOff) return 0;
  const says = (node) => (/^(drs|smerge)$/.test(node.kind) ? node.children.some(says) : true);
  const scores = references.map((reference) => {
    if (!backsOff && BAGS[id](reference).length === 0) return null;
    const value = overlapOf(BAGS[id](output), BAGS[id](reference), /^dp-o/.test(id));
    const isSilent = /^dr-/.test(id) && [output, reference].some((a) => !says(discourse(a).root));
    if (!backsOff || (value !== null && !isSilent)) return value;
    return overlapOf(...[output, reference].map((a) => lower(a.forms).map((form) => ['', form])));
  });
  return scores.every((value) => value === null) ? null : 100 * Math.max(...scores);
}
