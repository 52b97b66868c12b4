// Words of grammar, denials, limits and conditions. The notation is in reading/phrases.ts.
export const FUNCTION_WORDS = `
[function]
function: ser*, estar*, haber*, lo, le, les, se, ello, ella, ellos, ellas, este, esta, esto, estos, estas, ese, esa,
  eso, esos, esas, aquel, aquella, aquellos, que, cual, cuales, quien, quienes, cuyo, cuya, donde, como, con, para, desde,
  hacia, sobre, segun, mediante, tambien, ademas, muy, tan, tanto, ya, aqui, alli, ahi, asi, sí, bien, algo, alguien,
  algun, alguno, alguna, algunos, algunas, unos, unas, otro, otra, otros, otras, todo, toda, todos, todas, cualquier,
  cualquiera, mucho, mucha, muchos, muchas, varios, varias, poco, poca, pocos, pocas, un poco, propio, propia, tal, tales, cosa,
  cosas, manera, forma, modo, aproximadamente, alrededor, cerca de, acerca de, a traves, incluso, incluido, incluida,
  sin embargo, no obstante, por ejemplo, es decir, debido a, de acuerdo, por lo tanto, de nuevo, nuevamente, otra vez,
  a la vez, a veces, tal vez, cada vez, a su vez, quiza, quizas, posible, ahora, junto, qué, cómo, cuándo, dónde, quién,
  etc, favor, ante, contra, pues, por medio, en medio, a medida que, un rato, un dia para otro, hoy en dia, bajo?, mas o menos, estar* al dia, (mantenerse|ponerse) al dia
[light]
light: hacer* falta, pongase, pongale, ponerse, coloquese, tener*, hacer*, poder*, deber*, ir*, venir*, poner*, dar*, necesitar*, tratar* de, intentar*, procurar*, querer*,
  sentir*, parecer*, notar*, presentar*, aparecer*, experimentar*, sufrir*, padecer*, pasar*, ocurrir*, suceder*, ayudar*, causar*,
  provocar*, producir*, tomar*, usar*, utilizar*, mantener*, colocar*, asegurar*, quedar*, permanecer*, volver*, dejar*,
  encontrar*, ver*, saber*, creer*, pensar*, decir*, realizar*, llevar*, salir*, recibir*, administrar*, echar*, resultar*, llegar*
[modal]
must: debe, debes, deben, debera, (tiene|tienes|tendra) que, hay que, es (necesario|obligatorio), deberia?, necesitar*?, asegurar*?, importante?
may: puede, puedes, pueden, podra, podria?, poder*?, posible?, quiza?, quizas?, tal vez?, permitir*?
need: necesitar*, necesari@, es (necesario|obligatorio), necesidad, hacer* falta, (tiene|tienes|tendra) que?, hay que?, requerir*?, exigir*?
[chatter]
refusal: modelo de lenguaje, como (una|) (ia|inteligencia artificial), no puedo (traducir|ayudar con|ayudarte con|cumplir con)
preamble: (aqui (esta|tiene|tienes)|esta es) (la|su|tu) traduccion, traduccion (al español|) :
[cue]
but: pero, sino
then: luego, despues
any: cualquier, cualquiera, alguno, alguna; answers: no; minus: menos; follows-site: derech@; decade: decada, años
the: los, el, la, las, a la, al; on: el, del, al; clock: las, la; the person: su, sus, tu, tus, mi, mis
person: usted, ustedes, ud, yo, me, te, nos, nosotros, por favor, tengo, estoy
article: un, una; of: de, del; and: y, e; or range: o, u; range: a, al, hasta; between: entre
every: cada, todos los, todas las, c /, (a|en|con) intervalos de; per: por, al, a la, x; clock: a la
for: durante, por, x, (durante|por) (los|las) (proxim@s|primer@s|siguientes|ultim@s); in: en, dentro de, durante
filler: mas, primeros, primeras, ultimos, ultimas, proximos, proximas, siguientes, sola, solo, unica, buenos
some: unos, unas, varios, varias, algunos, algunas, pocos, pocas
point: punto, coma; ordinal: er, ro, ra, do, da, to, ta, o, a; am: am; pm: pm; oclock: en punto
title: dr, dra, sr, sra, ud, aprox; vague: hasta, dentro de, en un plazo de; either-way: antes, despues, sobre, llegar*, alcanzar*, limitar*, mas, menos, solo, solamente, a partir de; withholds: dejar*, quitar*, retirar*; about: aproximadamente, unas, unos; from: desde; ceased: ya no
short-of: para (las|la)
change-to: a?, hasta?; change-by: en?
hence: en?, dentro de?; ago: hace?
since: desde?, hace?
[break]
break: si, cuando, mientras, porque, pero, aunque, sino, a menos que, a no ser que, salvo, excepto, hasta que, hasta que no, para que,
  ya que, puesto que, asi que, luego, entonces, en caso, en cuanto, siempre que, aun si, incluso si, de lo contrario,
  solo si, solo cuando, una vez que, en lugar de, en vez de, cada vez que, hasta
[negation]
not: no, ya no, incapaz, incapacidad, imposibilidad de, no (solo|solamente|unicamente)?, no (importa|importar)?, sin importar?, o no?, no (dude|dudes)?, sin duda?, no (hay|hay ningun) (problema|inconveniente)?,
  no pasa nada?, sin (problema|problemas)?, no (se|te) (preocupe|preocupes)?,
  sin falta?, sin cita?, hasta que no?, a no ser que?, no mas?, no antes?, nada mas?, no obstante?, sin (parar|cesar)?, si no es que?
none: nunca, jamas, nada, nadie, ningun, ninguno, ninguna, tampoco, ni siquiera, en absoluto
nor: ni; without: sin, (libre|libres) de, niega, se niega?, cero?; avoid: evitar*, abstener*, (mantener*|permanecer*) (alejad@|lejos)
[negative]
prevent: prevenir*, prevencion, impedir*, proteger*?, evitar* que; forbid: prohibir*, prohibicion, contraindicad@, contra?, desaconsejar*
lack: falta, faltar*, carecer*, carencia, ausencia, ausente, escasez, deficiencia, agotar*?, acabar*?
free: libre, exent@, gratis, gratuit@; impossible: imposible, imposibilidad
fail: fallar*, falla, fallo, fracasar*, fracaso, insuficiencia; refuse: negar*, rechazar*, rehusar*
away: lejos, alejar*, fuera de, fuera del, fuera del alcance, apartar*; hardly: apenas, rara vez, rar@?, poc@?, poc@s?, escas@
instead: en lugar (de|del), en vez (de|del), sino?; except: excepto, salvo, a excepcion de, menos?, descartar*?, con excepcion (de|del)
regardless: independientemente, a pesar de, pese a, aunque?, con o sin; unknown: desconocer*, ignorar*, inciert@, duda, dudar*
unnecessary: innecesari@, opcional, inutil; still: todavia, aun, persistir*, persistente, seguir*?, continuar*?, constante, continuo
only: solo, sola, solamente, unicamente, exclusivamente, unic@, exclusiv@, solo si, solo cuando
unless: a menos que, a no ser que, salvo que, salvo?, excepto?; until: hasta, hasta que, hasta que no; otherwise: de lo contrario, de otro modo
trouble: dificultad, dificultar*, dificil, problema, costar*, mal?, trabajo?
same: mism@, igual; wrong: incorrect@, equivocad@, error, errone@; unusual: inusual, anormal, extrañ@, rar@, irregular, fuera de lo (comun|normal)
[limit]
cue/eve unit/day: vispera
at-most: como (maximo|mucho), a lo (sumo|mucho|mas), cuando mucho, maxim@, max, no mas de, nunca mas de, no (mayor|superior) (a|de|al), menos (de|del),
  (menor|menores|inferior|inferiores) (a|de|al|que), o (menos|menor|menores|inferior), por debajo (de|del), debajo de?, hasta?, dentro de?,
  en un plazo de?, bajo?, limitar*?, limite?, tope, (bajar*|caer*) (de|a menos de), mas baj@ (que|de), menos?, menor?, antes?, solo?, solamente?, más lent@ (que|de), más (livian@|liger@) (que|de)
at-least: al menos, por lo menos, cuando menos, como (minimo|poco), minim@, no menos de, mas (de|del), exceder*, superar*, sobrepasar*, rebasar*,
  (mayor|mayores|superior|superiores) (a|de|al|que), o (mas|mayor|mayores|superior), por (encima|arriba) (de|del), arriba de?, encima de?,
  pasar* (de|del), subir* de, mas alt@ (que|de), en adelante, a partir de?, sobre?, llegar*?, alcanzar*?, mas?, mayor?, despues?, más (rápid@|caliente|anch@|profund@) (que|de)
before: antes, previ@, previ@s, previamente, anterior?, anteriores?, a mas tardar, como (muy|) tarde, no mas tarde, con (anticipacion|antelacion),
  de (anticipacion|antelacion|antemano), hasta?, dentro de?, en un plazo de?, primero?, primer@s?, para el?, hace?, preoperatori@, temprano?, vispera, dia anterior?
after: despues, tras, posterior?, posteriores, posteriormente, luego de, luego del, luego?, mas tarde?, siguiente?, siguientes?, pasad@?, pasad@s?,
  a partir de?, desde?, una vez que?, al cabo de?, al terminar?, posoperatori@, postoperatori@, no antes, entonces?, cuando?
[condition]
as-needed: (segun|si|cuando|como|conforme|solo si|solo cuando|siempre que) (sea|es|fuera|fuese|resulte) (necesari@|preciso),
  (segun|si|cuando|conforme|como|solo si|solo cuando|siempre que) (se|usted|) (lo|la|los|las|le|) (necesitar*|requerir*|requiera|requiere|precisar*),
  (si|cuando|solo si|solo cuando) (le|te|) hacer* falta, segun (la|su|sus|las|) (necesidad|necesidades), de ser necesari@, a demanda,
  en caso (de necesidad|necesario|de ser necesario|de necesitar*), por razon necesaria, necesitar*?, necesari@?, a libre demanda
if: si, en caso, solo si, cuando?, solo cuando?, siempre que?, a menos que?, ante?, cada vez que?
now: de inmediato, inmediatamente, enseguida, en seguida, cuanto antes, lo antes posible, lo mas pronto posible, ahora mismo,
  tan pronto como (sea posible|pueda), sin (demora|tardar|esperar), urgentemente, de urgencia?, ahora?, ya?, inmediat@, urgente?, al instante; later: mas tarde
even-if: aunque, aun (si|cuando), incluso (si|cuando), tenga o no
[question]
when: cuándo?; where: dónde?, adonde?; why: por qué?; who: quién?; what: qué?, cual?; how: cómo?
how-much: cuant@, cuant@s; how-long: cuanto tiempo, desde cuándo, hace cuanto; how-often: con qué frecuencia, cada cuanto
[risky]
unit: u, ui; cc: cc; microgram: μg, ug
[loan]
loan: spray, shock, test, stent, bypass, internet, email, web, online, kit, gel, scanner, club, stop, sport, yoga,
  ibuprofen, gas, gases, use, causes, cause, note, continue, complete, active, base, bases, simple, grave, pulse, dose,
  prepare, ignore, compare, examine, combine, determine, decide, produce, reduce, include, observe, separate, elimine,
  robot, laser, virus, diabetes, herpes, pus, clinic, center, holter, gatorade, pedialyte, popular, chocolate, cable,
  hotel, golf, jacuzzi, sauna, whisky, picnic, clip, chip, monitor, nausea, nauseas, tampon, tampones, abdomen, colon,
  tendon, tendones, semen, inhale, exhale, a, no, me, he, has, sin, son, pan, come, real, red, sale, pie, series, cancer
`;
