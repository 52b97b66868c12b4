const IRREGULAR = new Map(
  `be is are was were been being am; begin began begun; bend bent; bite bit bitten; bleed bled;
  blow blew blown; break broke broken; bring brought; buy bought; catch caught; choose chose chosen;
  come came; do did done; draw drew drawn; drink drank; drive drove driven; eat ate eaten;
  fall fell fallen; feed fed; feel felt; find found; fly flew flown; forget forgot forgotten;
  forbid forbade forbidden; freeze froze frozen; get got gotten; give gave given; go went gone;
  grow grew grown; have has had; hear heard; hold held; keep kept; know knew known; lay laid;
  lie lying lain; die dying; lose lost; make made; mean meant; meet met; pay paid; ride rode ridden;
  rise rose risen; run ran; say said; see saw seen; send sent; shake shook shaken; show shown;
  sit sat; sleep slept; speak spoke spoken; spit spat; stand stood; stick stuck; sting stung;
  swell swollen; swim swam swum; take took taken; tear tore torn; tell told; think thought;
  throw threw thrown; understand understood; wake woke woken; wear wore worn; withhold withheld;
  write wrote written`
    .split(';')
    .map((line) => line.trim().split(' '))
    .map(([verb, ...forms]) => [verb, forms]),
);

export function plurals(word: string): string[] {
  if (/[^aeiou]y$/.test(word)) return [`${word.slice(0, -1)}ies`];
  return [/(s|x|z|ch|sh|[dg]o|ato)$/.test(word) ? `${word}es` : `${word}s`];
}

export function verbForms(verb: string): string[] {
  const irregular = IRREGULAR.get(verb) ?? [];
  if (verb === 'be') return [verb, ...irregular];
  const stems = [verb.replace(/(?<!e)e$/, '')];
  // Whether a last consonant doubles depends on stress, so both are taken.
  if (/[^aeiou][aeiou][bdglmnprt]$/.test(verb)) stems.push(verb + verb.at(-1));
  const pasts = stems.map((stem) => `${stem.replace(/(?<![aeiou])y$/, 'i').replace(/e$/, '')}ed`);
  return [verb, ...plurals(verb), ...stems.map((stem) => `${stem}ing`), ...pasts, ...irregular];
}
