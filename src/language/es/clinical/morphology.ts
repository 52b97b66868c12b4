// Forms are made without accents, as the reader compares them.

const words = (text: string): string[] => text.trim().split(/\s+/);

const SHARED = 'o as a an amos es e en emos';
const ENDINGS: Record<string, string[]> = {
  ar: words(
    `${SHARED} ais eis ad aste aron aba abas aban abamos ara aras aran ase ando ado ada ados adas`,
  ),
  er: words(
    `${SHARED} ed id i iste io imos ieron ia ias ian iera ieras ieran iese iendo ido ida idos idas`,
  ),
};
const FUTURE = words('e as a emos an ia ias ian iamos');

/** Verbs whose last stem vowel changes, with the verbs that end in them. */
const VOWEL_CHANGES: [RegExp, RegExp, string[]][] = [
  [
    /(cerrar|pezar|menzar|pensar|sentar|pertar|calentar|apretar|comendar|negar|perder|[^o]tender|cender|querer|temblar|fregar)$/,
    /e(?=[^e]*$)/,
    ['ie'],
  ],
  [/(sentir|gerir|ferir|hervir|vertir)$/, /e(?=[^e]*$)/, ['ie', 'i']],
  [/(pedir|medir|seguir|petir|vestir|servir|elegir|regir|eñir)$/, /e(?=[^e]*$)/, ['i']],
  [
    /(cordar|costar|contar|mostrar|probar|forzar|sonar|volar|morzar|novar|soltar|doler|mover|olver|morder|poder|moler|torcer|rodar)$/,
    /o(?=[^o]*$)/,
    ['ue'],
  ],
  [/(dormir|morir)$/, /o(?=[^o]*$)/, ['ue', 'u']],
];

/** By the verb's ending, so that "mantener" follows "tener". */
const IRREGULAR = Object.entries({
  tener:
    'ten tengo tiene tienes tienen tenga tengas tengan tuve tuvo tuvimos tuvieron tuviera tendra tendras tendran tendria',
  poner:
    'pon pongo ponga pongas pongan puse puso pusimos pusieron pusiera pondra pondran pondremos pondria puesto puesta puestos puestas',
  venir: 'ven vengo viene vienes vienen venga vengas vengan vine vino viniera vendra viniendo',
  hacer:
    'haz hago haga hagas hagan hice hizo hicimos hicieron hiciera hara haran haremos haria hecho hecha',
  decir:
    'di digo dice dices dicen diga digas digan dije dijo dijimos dijeron dijera dira diran diremos dicho diciendo',
  ducir: 'duje dujo dujimos dujeron dujera',
  salir: 'salgo salga salgan saldra',
  caer: 'caigo caiga caigan cayo cayeron cayera cayendo',
  traer: 'traigo traiga traigas traigan traje trajo',
  poder: 'pude pudo pudieron pudiera podra podras podran podria podrian',
  querer: 'quise quiso quisiera',
  abrir: 'abierto abierta abiertos abiertas',
  cubrir: 'cubierto cubierta cubiertos cubiertas',
  olver: 'uelto uelta',
  romper: 'roto rota rotos rotas',
  morir: 'muerto muerta muertos muertas',
  scribir: 'scrito scrita scritos scritas',
  leer: 'leyo leyendo',
});

const WHOLE: Record<string, string | undefined> = {
  ir: 'ir voy vas va vamos van vaya vayas vayan fui iba ira iran ido yendo ve',
  dar: 'dar doy das da damos dan dé de des den di dio dimos dieron daba diera dara daran daremos dado dando',
  ver: 'ver veo ves ve vemos ven vea veas vean vi vio veia vera veran visto viendo',
  oir: 'oir oigo oye oyen oiga oyo oyendo',
  saber: 'saber sabe sabes saben sabemos sepa sabia supo sabido',
  ser: 'ser soy eres es somos son sea seas sean era eran fue fueron fuera sera seran seria sido siendo',
  estar:
    'estar estoy estas esta estamos estan este esten estaba estaban estuve estuvo estuviera estara estado estando',
  haber:
    'haber he has ha hemos han hay haya hayas hayan habia habian hubo hubiera habra habria habido',
};

function spell(stem: string, ending: string, isAr: boolean): string {
  if (isAr) {
    if (ending[0] !== 'e') return stem + ending;
    return stem.replace(/c$/, 'qu').replace(/g$/, 'gu').replace(/z$/, 'c') + ending;
  }
  if (/[^gq]u$/.test(stem) && /^([aeo]|i[eo])/.test(ending))
    return `${stem}y${ending.replace(/^i/, '')}`;
  if (!/^[ao]/.test(ending)) return stem + ending;
  return (
    stem
      .replace(/g$/, 'j')
      .replace(/gu$/, 'g')
      .replace(/(?<=[aeiou])c$/, 'zc')
      .replace(/(?<=[nr])c$/, 'z') + ending
  );
}

export function verbForms(verb: string): string[] {
  const whole = WHOLE[verb];
  if (whole) return words(whole);
  const stem = verb.slice(0, -2);
  const isAr = verb.endsWith('ar');
  const [, vowel, changes = []] = VOWEL_CHANGES.find(([verbs]) => verbs.test(verb)) ?? [];
  const stems = [stem, ...changes.map((change) => stem.replace(vowel ?? '', change))];
  const [ending = '', irregular] = IRREGULAR.find(([end]) => verb.endsWith(end)) ?? [];
  const prefix = verb.slice(0, verb.length - ending.length);
  return [
    verb,
    ...FUTURE.map((future) => verb + future),
    ...stems.flatMap((one) => ENDINGS[isAr ? 'ar' : 'er'].map((end) => spell(one, end, isAr))),
    ...(irregular ? words(irregular).map((form) => prefix + form) : []),
  ];
}

export function plurals(word: string): string[] {
  if (word.endsWith('z')) return [`${word.slice(0, -1)}ces`];
  return [/[aeiou]$/.test(word) ? `${word}s` : `${word}es`];
}

/** "Tómeselas" is "tómese" or "tome". */
export function withoutClitics(word: string): string[] {
  const once = word.replace(/(l[aeo]s?|[mts]e|nos)$/, '');
  return once === word ? [] : [once, once.replace(/([mts]e|nos)$/, '')];
}
