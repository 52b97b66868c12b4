// Portuguese, of Brazil and of Portugal. The notation is in clinical/reading/phrases.ts; "*" follows a stem.
const FUNCTION_WORDS = `
[function]
function: é, são, ser, seja, sejam, será, serão, era, foi, foram, for, forem, sido, sendo, está, estão, estar, esteja, estiver, estiverem, estava, há, houver, haja, ele, ela, eles, elas, lo, la, los, las, lhe, dele, dela, este, esta, estes, estas, esse, essa, esses, essas, isso, isto, deste, desta, desse, dessa, neste, nesta, nesse, nessa, disso,
  que, qual, quais, quem, onde, como, com, para, pra, sobre, sob, conforme, também, além, muito, muita, muitos, muitas, tão, já, aqui, assim, sim, bem, algo, alguém, algum, alguma, outro, outra, outros, outras, todo, toda, todos, todas, tudo, qualquer, pouco, um pouco, próprio, tal, tais, coisa, forma, maneira, modo,
  mais ou menos, a (máxima|mínima), aproximadamente, cerca de, através, incluindo, no entanto, entretanto, por exemplo, ou seja, devido, de acordo, portanto, de novo, novamente, outra vez, às vezes, talvez, (de|por) (cada|) vez, cada vez, agora, etc, favor, por meio, pois, ao longo, à medida que, a mais, por sua vez, ao redor, em volta, rio de janeiro
[light]
light: ter, tem, têm, tenha, tenham, tiver, tiverem, teve, tinha, tido, terá, (faz|faç)*, faz, fez, fizer, feito, pod*, possa, puder, dev*, ir, vá, vai, venha, vir, ponha, pôr, dar, dê, dá, precis*, tent*, procur*, (sent|sint)*, parec*, not*, perceb*, apresent*, aparec*, surg*, ocorr*, acontec*, ajud*, caus*, provoc*, tom*, us*, utiliz*, (mant|mantenh|mantiv)*, coloc*, certific*, fic*, (permanec|permaneç)*, deix*, encontr*, ver, sab*, ach*, realiz*, lev*, receb*, administr*, (consegu|consig)*, deu, demos
[modal]
must: deve, devem, deverá, tem (que|de), terá (que|de), precisa, é (preciso|necessário|obrigatório), dev*?, precis*?, certific*?, importante?
may: pode, podem, poderá, pod*?, possa?, possível?, talvez?, permit*?
need: precis*, é (preciso|necessário|obrigatório), necessári@, necessidade, tem (que|de)?, terá (que|de)?, precisa, exig*?, requer*?
[chatter]
refusal: modelo de linguagem, como (uma|) (ia|inteligência artificial), não posso (traduzir|ajudar com)
preamble: (aqui está|segue|eis) (a|sua|a sua) tradução, tradução :
[cue]
but: mas, porém
then: depois, em seguida, então
the: o, a, os, as, no, na, nos, nas, ao, aos, à, pelo, pela, pelos, pelas; on: em, no dia, dia, até as; clock: às, das, até as, à; the person: seu, sua, seus, suas, meu, minha, teu, tua; person: você, vocês, eu, me, te, nós, por favor, estou, tenho
article: um, uma; of: de, do, da, dos, das; and: e; or range: ou; range: a, até, às; between: entre; step: em, /; any: qualquer, algum, alguns; answers: não
every: cada, a cada, (todos os|todas as), todo, toda, (com|em|a) intervalos de; per: por, ao, pela; for: durante, por, (durante|por) os, pel@s (próxim@s|primeir@s); in: em, no, na, num, numa, dentro de, (em um|num|no) período de; hour-of: às, das; clock-hour: hora, horas, h
filler: primeir@s, próxim@s, últim@s, únic@, de; some: alguns, algumas, vári@s, pouc@s; point: vírgula; am: am; pm: pm; oclock: em ponto; title: dr, dra, sr, sra, aprox; decade: anos, década; follows-site: direit@
vague: até, dentro de, no prazo de; either-way: antes, depois, após, mais, menos, só, apenas, somente, limit*, (ating|cheg)*, a partir de; withholds: retir*, deix*; about: cerca de, aproximadamente, mais ou menos
short-of: para (as|a)
clitic: se
takes-minutes: meio dia?, meia noite?, ao meio dia?
change-to: para?, até?; change-by: em?
hence: em?, dentro de?, daqui a?; ago: há?, atrás?
since: há?, desde?
[break]
break: se, caso, quando, enquanto, porque, mas, porém, embora, a menos que, a não ser que, salvo, exceto, até que, até, para que, já que, assim que, então, em caso, mesmo (que|se), senão, caso contrário, em vez, sempre que, desde que, em seguida
[negation]
not: (não|nunca) se, impossibilitad@, do que nunca?, antes de mais nada?, não, incapaz, incapacidade, não (só|apenas|somente)?, ou não?, não hesite?, não se preocupe?, não importa?, sem (dúvida|falta|demora|parar|problema)?, não (há|tem) problema?, a não ser?, mais do que nunca?
none: nunca, jamais, nada, ninguém, nenhum, nenhuma, tampouco, em hipótese alguma; nor: nem; without: sem, livre de, isento; avoid: evit*, abstenha, abster, (mantenh|mant|fic)* (se|) (longe|afastad@), deix* de lado?, dispens*?
[negative]
away: (fora|longe) do alcance
prevent: (preven|previn)*, prevenção, (imped|impeç)*, (proteg|protej)*?; forbid: proib*, contraindicad@, contra?; lack: falt*, ausência, ausente, carência, escassez, deficiência, acab*?; free: livre, gratuit@; impossible: impossível
fail: falh*, insuficiência; refuse: recus*, neg*, rejeit*; away: longe, afast*, fora, ao abrigo; hardly: raramente, mal?, rar@?, pouc@?; instead: em vez, ao invés, no lugar; except: exceto, salvo, com exceção, descart*?; regardless: independentemente, apesar, mesmo (que|se)?, com ou sem
unknown: desconhec*, incert@, dúvida; unnecessary: desnecessári@, opcional, inútil; still: ainda, persist*, persistente, constante, continu*?; only: só, somente, apenas, exclusivamente, únic@; unless: a menos que, a não ser que, salvo?, exceto?; until: até, até que, enquanto?, até as; otherwise: senão, caso contrário
trouble: dificuldade, difícil, problema, mal?; same: mesm@, igual; wrong: incorret@, errad@, erro; unusual: incomum, anormal, estranh@, irregular
[limit]
cue/eve unit/day: véspera
at-most: no máximo, máxim@, menos (de|que|do que), (menor|inferior) (a|que|de|do que), ou menos, abaixo (de|dos), até?, dentro de?, no prazo de?, limit*?, menos?, menor?, antes?, só?, apenas?, somente?, mais (lent@|baix@) (que|do que), mais leve (que|do que)
at-least: (pelo|ao) menos, no mínimo, mínim@, mais (de|que|do que), exced*, ultrapass*, super*, (maior|superior) (a|que|de|do que), ou (mais|superior|acima), acima (de|dos), pass* (de|dos), mais (pesad@|alt@) (que|do que), a partir de?, (ating|cheg)*?, mais?, maior?, depois?, após?, além?, mais (rápid@|larg@|fund@) (que|do que)
before: antes, prévi@, previamente, anterior?, no mais tardar, antecedência, véspera, até?, dentro de?, no prazo de?, primeiro?, há?, atrás?, pré?, cedo?, até as?
after: depois, após, posterior?, posteriormente, mais tarde?, seguinte?, a partir (de|do|da)?, desde?, assim que?, em seguida?, pós?, então?, quando?, daqui a?, passad@?
[condition]
as-needed: (se|quando|conforme|caso|sempre que) (for|seja|) (necessário|preciso), (se|quando|conforme|caso|sempre que) (você|) (precis|necessit)*, (conforme|segundo|de acordo com) (a|) necessidade, em caso de necessidade, sos, precis*?, necessári@?
if: se, caso, em caso, mesmo (que|se), quando?, sempre que?, a menos que?, desde que?
now: imediatamente, imediat@, (o quanto|quanto) antes, o mais (rápido|cedo|depressa|breve|rapidamente) possível, assim que possível, sem demora, urgentemente, na hora, logo?, agora?, já?, urgente?; later: mais tarde
even-if: mesmo (que|se|quando), ainda que
[question]
when: quando?; where: onde?; why: por que?; who: quem?; what: qual?; how: como?; how-much: quant@; how-long: quanto tempo, desde quando; how-often: com que frequência
[loan]
loan: spray, stent, internet, email, site, web, online, kit, gel, use, cause, note, continue, complete, base, grave, dose, doses, prepare, ignore, compare, examine, virus, diabetes, herpes, pus, chocolate, monitor, nausea, abdomen, do, as, no, a, me, for, some, time, real, pause, total, data, cancer, continue, remove, come, more, mouse, status, normal, banana, urine
`;

const MEASURES = `
[number]
0: zero; 1: um?, uma?, outr@?; 2: dois, duas, amb@s?, (os dois|as duas|nos dois|nas duas)?, dobro?, par?, um par?; 3: três; 4: quatro; 5: cinco; 6: seis, meia dúzia; 7: sete; 8: oito; 9: nove; 10: dez, dezenas?; 11: onze; 12: doze; 13: treze; 14: catorze, quatorze; 15: quinze
16: dezesseis, dezasseis; 17: dezessete, dezassete; 18: dezoito; 19: dezenove, dezanove; 20: vinte; 30: trinta; 40: quarenta; 50: cinquenta; 60: sessenta; 70: setenta; 80: oitenta; 90: noventa; 100: cem, cento, centenas?
200: duzent@s; 300: trezent@s; 400: quatrocent@s; 500: quinhent@s; 600: seiscent@s; 700: setecent@s; 800: oitocent@s; 900: novecent@s
[scale]
12: dúzia; 1000: mil, milhares?; 1000000: milhão, milhões?; 1000000000: bilhão; 1000000000000: trilhão
[fraction]
0.5: meio?, meia?, metade; 0.25: quarto?, quarta parte; 0.333333333333: terço
[ordinal]
1: primeir@; 2: segund@; 3: terceir@; 4: quart@; 5: quint@; 6: sext@; 7: sétim@; 8: oitav@; 9: non@; 10: décim@
[unit]
mg: miligrama; mcg: micrograma; g: grama; kg: quilograma, quilo; lb: libra, lb; ml: mililitro; dl: decilitro; l: litro; oz: onça, oz; cup: xícara, chávena; tsp: colher de chá, colherzinha, colher das de chá, colher [chá]; tbsp: colher de sopa, colher das de sopa, colher [sopa]
mm: milímetro; cm: centímetro; m: metro, m?; km: quilômetro; inch: polegada; foot: pés?, pé?; mile: milha; unit: unidade, u?; mmol: milimol; percent: por cento; degree: grau; deg-c: celsius, centígrado; deg-f: fahrenheit
second: segundos, segundo?, seg; minute: minuto, min; hour: hora, h?, hs, hrs; day: dia; week: semana; month: mês; year: ano; decade: década; times: vez, x?
tablet: comprimido, pílula, drágea, cp; capsule: cápsula; lozenge: pastilha; drop: gota; puff: jato, inalação, puff, bombada, baforada; spray: borrifada, pulverização, spray, borrifo; patch: adesivo; suppository: supositório; dose: dose, dosagem, toma?, tomada?, aplicação
packet: sachê, saqueta, envelope, pacote; vial: ampola; glass: copo; bottle: garrafa, frasco, mamadeira, biberão; scoop: medida?; injection: injeção; pad: absorvente; m2: metro quadrado; gallon: galão
month count/6: um semestre; day count/15: quinzena
spoonful: colher
[frequency]
1x24: diári@, diariamente; 1x48: dia sim (e|_|) dia não, dias alternados; 1x1: de hora em hora; 1x168: semanal, semanalmente; 1x336: quinzenal, quinzenalmente, semana sim (_|) semana não; 1x730: mensal, mensalmente; 1x8760: anual, anualmente; 3x24 action/eat: cada refeição?
[daypart]
morning: manhã, madrugada, matinal, ao (acordar|levantar)?; noon: meio dia, ao meio dia; afternoon: tarde; evening: anoitecer, fim (da|de) tarde; night: noite, noturn@; midnight: meia noite
bedtime: (ao|antes de|hora de) (se|ir|) (deitar|dormir), antes de ir para a cama, deit*?; daytime: durante o dia
[meal]
breakfast: café da manhã, pequeno almoço, desjejum; lunch: almoç*; dinner: jant*, ceia
[weekday]
monday: segunda feira, segunda?, segundas, seg?; tuesday: terça feira, terça, ter?; wednesday: quarta feira, quarta?, quartas, qua?; thursday: quinta feira, quinta?, quintas, qui?; friday: sexta feira, sexta?, sextas, sex?; saturday: sábado, sáb?; sunday: domingo, dom?
[day]
today: hoje, esta?; tomorrow: amanhã; yesterday: ontem; day-after-tomorrow: depois de amanhã; day-before-yesterday: anteontem
[month]
1: janeiro, jan; 2: fevereiro, fev; 3: março, mar?; 4: abril, abr; 5: maio, mai?; 6: junho, jun; 7: julho, jul; 8: agosto, ago?; 9: setembro, set?; 10: outubro, out?; 11: novembro, nov; 12: dezembro, dez?
`;

const ACTIONS = `
[action]
stop: pare, parar, parou, parem, parad@?, pararam, parando, para de, suspend*, suspensão, suspens@, interromp*, interrupção, descontinu*, deix* de, cess*, paus*, abandon*, retir*?, termin*?, cort*?; continue: continu*, (prossig|prossegu)*, (sig|segu)* (tomando|usando|dando|com), (mant|mantenh)*?, ainda?
start: (começ|inici)*, início; resume: retom*, reinici*, recomeç*, volt* a, de novo?, novamente?; finish: termin*, complet*, acab*, conclu*, finaliz*, até o (fim|final), fim?, final?; skip: pul*, salt*, omit*, de lado?, (ignor|desconsider)*?
forget: esquec*, (perd|perc|falt|falh)*?; remember: lembr*; wait: esper*, aguard*, adi*, atras*?; increase: aument*, elev*, sub*, suba, sobe, ganh*?, engord*, levant*?, erg*?; decrease: diminu*, diminuição, reduz*, redução, (baix|abaix)*?, baixe, baixar, abaixe, abaixar, emagrec*, (perd*|perda de) peso, (perd|perc)*?, cai*?, queda?, limit*?, abaix*, desc*, reduz
double: dobr*?, dobro, duplic*, dobr* (a|sua) dose; halve: metade, ao meio; repeat: (repet|repit)*; limit: limit*, (restring|restrinj)*; add: adicion*, acrescent*; change: troc*, mud*, substitu*, alter*, mudança
take: tom*?, (inger|ingir)*, (consum|consom)*; use: us*?, utiliz*?; give: dar?, dê?, dá?, administr*?, oferec*?; apply: aplic*, esfreg*, espalh*, pass*?, coloc*?, ping*?, col*?; inject: injet*, injetável, aplic*?; insert: (inser|insir|introduz)*, coloc*?
remove: retir*, remov*, tir*, remoção, arranc*, descol*, fic* sem?; leave-on: no lugar, deix*?, (mant|mantenh)*?; wear: us*?, (vest|vist)*?, coloc*?; swallow: (engol|engul)*, deglut*; chew: mastig*, mastigável; crush: tritur*, esmag*, amass*; split: part*?, parta, partir?, quebr*, cort*, divid*
dissolve: dissolv*, derret*; suck: chup*; spit: (cusp|cosp)*; gargle: gargarej*; rinse: (enxagu|enxág|bochech)*; inhale: inal*, inspir*, aspir*?, pux* (todo|) o ar; exhale: expir*, exal*, sopr*, solt* o ar, solt* todo o ar; breathe: respir*, respiração, respiratóri@, fôlego; hold-breath: (prend|segur|sustenh)* (a respiração|o ar)
eat: comer, coma, come, comeu, comendo, comido, comida, refeição, cada refeição, aliment*, alimentação, lanche, mamada, mam*?, estômago cheio, barriga cheia; drink: beba, beber, bebeu, bebendo, bebida, gole, tom*?; fast: jejum, jeju*, estômago vazio, barriga vazia
shake: agit*, sacud*, chacoalh*; mix: mistur*, dilu*; measure: (med|meç)*, medição, verific*, control*, monitor*, (confer|confir)*, chec*, observ*, atent@, test*?; weigh: pes*; wash: lav*, limp*, limpeza, higieniz*; bathe: banho, banheira, banh*; shower: chuveiro, ducha, duche; soak: (mergulh|submerg|imerg)*, de molho, imersão, encharc*
swim: nadar, nade, natação, piscina, nadem; brush: escov*; shave: barbe*, rasp*, depil*; scratch: coç*?, coce, coçar; cover: (cubr|cobr)*, cobert@, tap*, envolv*?, enrol*; uncover: descobert@, (expor|exponha|exposição|expost@), ao ar; open: abr*, abert@; close: fech*, (entup|obstru)*?, pinc*?, pince; tighten: apert*, just@; loosen: afroux*, froux@, folgad@, larg@?
press: pression*, pressão, comprim*?, compressão, apert*?, esprem*; push: empurr*; pull: pux*; hold: segur*?; release: solt*; touch: toc*, mex*?; massage: massage*, massagem, esfreg*; turn-on: lig*?; turn-off: deslig*; connect: conect*; disconnect: desconect*
bend: dobr*, flexion*, curv*, agach*, inclin*; straighten: estic*, estend*, along*, ret@?; lift: levant*, carreg*, erg*, peg*?; twist: torc*, gir*; cross: cruz*; move: mov*, movimento, mex*; kneel: ajoelh*; sit: sentad@, sentar, sente?, eret@; stand: (em|de) pé, levant*?; lie: deit*
walk: caminh*, and*; run: corr*; climb: sub*?; exercise: exercício, exercit*, atividade, esporte; rest: descans*, repous*, relax*; sleep: (dorm|durm)*, sono?, cochil*; wake: acord*, despert*; drive: (dirig|dirij|conduz)*, volante, de carro?; operate: oper*?; work: trabalh*, funcion*; travel: viaj*, viagem, avião; smoke: fum*, cigarro, tabaco
call: lig*, telefon*, cham*, contat*, contact*; tell: avis*, inform*, comunic*, cont*?, fal*, convers*, diga, dizer?, relat*; ask: pergunt*, consult*, (ped|peç)*, solicit*; return: volt*, retorn*, regress*; bring: (traz|trag)*, lev*?; schedule: marc*, agend*; cancel: cancel*, desmarc*
seek: procur*, busc*, visit*; attend: comparec*; tend: cuid*; read: ler, leia; write: escrev*, anot*, registr*; sign: assin*; store: guard*, armazen*, conserv*; discard: descart*, (jog|deit)* fora, jog*?, lixo, elimin*; share: compartilh*, partilh*; refill: ench*, renov*; empty: esvazi*, vazi@, dren*
refrigerate: geladeira, refriger*, refrigerador, frigorífico; freeze: congel*, congelador, freezer; thaw: descongel*; boil: ferv*, fervente; breastfeed: amament*, amamentação, leite materno, mam*?, aleitamento; urinate: urin*, urinári@, xixi, micção; prescribe: receit*, prescrev*, prescrit@, prescrição
allow: permit*, autoriz*, liber*, autorização, não (há|tem) problema?, sem problema?; recommend: recomend*, orient*, orientação, indic*, instrução, aconselh*; improve: melhor*, melhor, alivi*, recuper*, cur*, cicatriz*, sar*; worsen: pior*, pior, agrav*; go-away: desaparec*, (sum|pass|ced)*?, desinch*; admit: intern*?, internação, hospitaliz*, internad@; discharge: (a|da|de|sua|receb*|ter) alta, alta?
point: apont*, virad@, voltad@?; shield: (proteg|protej)*, ao abrigo; roll: rol*; pat: batidinha, toquezinho
cause: caus*, provoc*
[state]
alternate: altern*, alternadamente; partly: parcial, parcialmente; cloudy: turv@; sometimes: às vezes, de vez em quando
besides: além (de|do|da)?, em adição; including: incluindo, inclusive, incluíd@; on-side: de lado?; rescue: resgate; maintenance: manutenção
out-of-reach: (fora|longe) do alcance; in-reach: ao alcance
high: alt@, elevad@, acima (de|do|da|dos)?, ric@ em; low: baix@, abaixo (de|do|da|dos)?; more: mais, extra, adicional, bastante, maior?; less: menos, menor?, pouc@?, pouc@s?; hot: quente, calor, aquec*; warm: morn@; cold: fri@, gelo, gelad@, fresc@, (esfri|resfri)*?, esfriar, esfrie; room-temperature: temperatura ambiente; wet: molh*, úmid@, húmid@, umidade, umedec*; dry: sec*, ressec*
whole: inteir@, intact@; full: chei@, complet@?; fast-paced: rápid@, rapidamente, acelerad@, depressa; slow: lent@, lentamente, devagar, gradualmente, aos poucos; heavy: pesad@, vigoros@, esforço, intens@?, forte?, extenuante; light: leve, suave, suavemente, delicadamente
severe: grave, intens@, forte, sever@, séri@, gravemente; mild: leve, ligeir@, levemente; positive: positiv@; negative-result: negativ@; normal: normal, normalmente, habitual, comum, regular, regularmente, de costume, usual; benign: benign@; malignant: malign@, canceros@; safe: segur@, segurança; dangerous: perigos@, perigo, prejudic*, prejudicial, dano
always: sempre, o tempo todo, continuamente; alone: sozinh@; accompanied: acompanhad@, acompanhante; sudden: súbit@, repentin@, de repente, subitamente, repentinamente, abruptamente; new: nov@; old: velh@, antig@, usad@?; deep: profund@, profundamente, fundo; shallow: superficial
long-acting: (ação|liberação) (prolongada|lenta|longa), longa (duração|ação), basal; short-acting: (ação|liberação) (rápida|curta|imediata); together: junt@s, ao mesmo tempo, junto?; separately: separadamente, separ*; face-up: barriga para cima, de costas; face-down: de bruços, barriga para baixo
soft: maci@, mole, pastos@; solid: sólid@; clear: clar@, transparente; thick: espess@, gross@; raw: cru, crua, mal (passad@|cozid@); cooked: cozid@, cozinh*; large: grande; small: pequen@; long: long@; short: curt@; acute: agud@; chronic: crônic@
red: vermelh@, vermelhidão, avermelhad@; black: pret@, escur@, negr@; yellow: amarel@, amarelad@; green: verde, esverdead@; blue: azul, azulad@; white: branc@; pink: rosa, rosad@; brown: marrom, castanh@?; orange: laranja; purple: rox@, arroxead@; pale: pálid@; likely: provável, provavelmente; unlikely: pouco provável, improvável; painless: indolor
upward: para cima; downward: para baixo; clockwise: sentido horário; counterclockwise: anti horário
odd-days: ímpar; even-days: dia par, dias pares
`;

const BODY = `
[side]
left: esquerd@; right: direit@?; both: amb@s, os dois, as duas, nos dois, nas duas, cada?, bilateral; upper: superior, de cima; lower-part: inferior, de baixo; front: frontal, frente?, para (a|) frente; rear: atrás?, posterior?, traseir@, para trás; inner: intern@, interior; outer: extern@, exterior; affected: afetad@, lesionad@?, machucad@?, operad@?; sound: sadi@?, saudável?, boa?, bom?
same-side: mesm@?; other-side: outr@?, opost@?
[site]
oral: via oral, oral, oralmente, (pela|por) boca, vo, uso interno; mouth: boca, bucal; sublingual: (debaixo|embaixo|por baixo) da língua, sob a língua, sublingual; on-tongue: (sobre a|em cima da) língua; tongue: língua; cheek: bochecha; lip: lábio; gum: gengiva; tooth: dente, dental; jaw: mandíbula, maxilar; throat: garganta
subcutaneous: sob a pele, (debaixo|embaixo|por baixo) da pele, subcutâne@; skin: pele, cutâne@, tópic@, uso externo; vein: veia, intravenos@, endovenos@, venos@, iv; muscle: músculo, muscular, intramuscular; artery: artéria; rectum: reto, retal, ânus, anal; vagina: vagina, vaginal
eye: olho, ocular, oftálmic@, colírio; eyelid: pálpebra; ear: ouvido, orelha, tímpano, otológic@; nose: nariz, nasal, narina; sinus: seios da face; head: cabeça, crânio; scalp: couro cabeludo; hair: cabelo; forehead: testa; face: rosto, face, facial; chin: queixo; brain: cérebro, cerebral; neck: pescoço, nuca
shoulder: ombro; arm: braço; forearm: antebraço; armpit: axila; elbow: cotovelo; wrist: punho, pulso?; hand: mão, palma; finger: dedo; thumb: polegar; nail: unha; chest: peito, tórax, torácic@; breast: mama, seio, mamilo; rib: costela; heart: coração, cardíac@; lung: pulmão, pulmonar; back: costas, lombar; spine: coluna, vertebral
abdomen: abdômen, abdome, abdominal, barriga, ventre; stomach: estômago, gástric@, estomacal; navel: umbigo, umbilical; liver: fígado, hepátic@; kidney: rim, renal; bladder: bexiga; gallbladder: vesícula; bowel: intestino, intestinal, cólon; pancreas: pâncreas; spleen: baço; appendix: apêndice; thyroid: tireoide, tiroide; prostate: próstata
uterus: útero; cervix: colo do útero; ovary: ovário; testicle: testículo; penis: pênis; groin: virilha; pelvis: pelve, pélvic@, bacia; hip: quadril, quadris, anca; buttock: nádega, glúteo; leg: perna; thigh: coxa; knee: joelho; calf: panturrilha, (barriga|batata) da perna; shin: canela; ankle: tornozelo; foot: pé, pés; heel: calcanhar; toe: dedo (do pé|dos pés), dedão
bone: osso, ósse@; joint: articulação, articular; nerve: nervo; tonsil: amígdala; tube: sonda, tubo; esophagus: esôfago; airway: via (aérea|respiratória), traqueia; tendon: tendão; ligament: ligamento; retina: retina; cornea: córnea; placenta: placenta; urethra: uretra
collarbone: clavícula; skull: crânio; breastbone: esterno; tailbone: cóccix; ureter: ureter
aorta: aorta; marrow: medula óssea; lymph-node: linfonodo, gânglio (linfático|), íngua; adrenal: (glândula|) (suprarrenal|adrenal); diaphragm: diafragma
[symptom]
pain: dor, doer, dói, doendo, dolorid@, doloros@, desconforto; pain site/head: cefaleia; migraine: enxaqueca; cramp: cãibra, câimbra, cólica; burning: ardor, ardência, ard*, queim*, queimação, queimadura; heartburn: azia, refluxo, indigestão; tightness: aperto
fever: febre, febril, temperatura?; chills: calafrio, arrepio; sweat: suor, suar, sudorese, transpir*; cough: (toss|tuss)*; phlegm: catarro, muco, escarro, expectoração; wheeze: chiado, sibil*, pieira; sneeze: espirr*; congestion: congestão, entupid@; runny-nose: coriza, nariz escorrendo, corrimento nasal
breathless: falta de ar, dispneia, dificuldade (para|em|de|ao) respirar, dificuldade respiratória; choke: engasg*, sufoc*; nausea: náusea, enjo*, enjoo; vomit: vomit*; diarrhea: diarreia, fezes (líquidas|moles); constipation: prisão de ventre, constipação, obstipação, intestino preso, constipad@; stool: fezes, evacu*, evacuação, cocô
gas: gases, flatulência; appetite: apetite, fome; thirst: sede; dehydration: desidrat*, desidratação; dizzy: tontura, tont@, vertigem; faint: desmai*, inconsciente, (perd*|perda de|perda da) (a|os|) (consciência|sentidos); drowsy: sonolência, sonolent@, sono; tired: cansaço, cansad@, fadiga; weak: fraqueza, frac@
confusion: confusão, confus@, desorientad@; insomnia: insônia; numb: dormência, dormente, entorpecimento; tingle: formigamento, formigueiro; tremor: tremor, trem*, trêmul@; seizure: convulsão, epilepsia, crise (convulsiva|epiléptica), crise?; paralysis: paralisia; slurred: fala?, arrastad@; droop: caíd@?; stiff: rigidez, rígid@
rash: erupção, erupção (cutânea|na pele), exantema, mancha?, assadura, irritação?; hives: urticária; itch: coceira, comichão, prurido, coç*?; swell: (inch|desinch)*, inchaço, edema; inflammation: inflamação, inflam*, inflamatóri@; bruise: hematoma, mancha roxa, nódoa negra, equimose; blister: bolha; lump: caroço, nódulo, massa; ulcer: úlcera, afta, escara; pus: pus
drainage: secreção, corrimento, vaz*?, vazamento, drenagem?; bleed: sangr*, sangramento, sangue, hemorragia, sanguíne@; clot: coágulo, coágulo (de sangue|sanguíneo), trombose, embolia; odor: cheir*, odor, olfato; taste: gosto, sabor, paladar; vision: visão, vista, visual, enxerg*; blurry: embaçad@, turv@; hearing: audição, ouvir; ringing: zumbido
palpitation: palpitação, batimento, pulso, (frequência|ritmo) cardíac@; blood-pressure: (pressão|tensão) (arterial|sanguínea), pressão?; blood-pressure state/high: hipertensão, pressão alta; blood-pressure state/low: hipotensão, pressão baixa; sugar: açúcar, glicose, glicemia, (açúcar|glicose) (no|do) sangue; sugar state/low: hipoglicemia; sugar state/high: hiperglicemia
cholesterol: colesterol; jaundice: icterícia; allergy: alergia, alérgic@, anafilaxia; reaction: reação; side-effect: efeito (colateral|secundário|adverso); infection: infecção, infeção, (infect|infet|infeccion)*, infeccios@; overdose: overdose, superdosagem, sobredosagem; poisoning: intoxicação, envenenamento, veneno, tóxic@
anxiety: ansiedade, ansios@, nervos@; depression: depressão, deprimid@, triste, tristeza; suicide: suicídio, suicida; hallucination: alucinação; irritable: irrit*, irritação, irritabilidade; cry: chor*; mood: humor; pregnant: grávida, gravidez, gestação, gestante, engravid*; period: menstruação, menstrual, período?
contraction: contração, trabalho de parto; birth: parto, nascimento, nasc*; miscarriage: aborto espontâneo, aborto?; abortion: aborto; fall: queda, cai*, cair?; fracture: fratur*; sprain: entorse, torção; injury: se (ferir|machucar), autolesão, lesão, machuc*, ferimento?, trauma; wound: ferida, incisão, corte, ferimento
heart-attack: infarto, enfarte, ataque cardíaco; stroke: avc, derrame, acidente vascular (cerebral|); heart-failure: insuficiência cardíaca; diabetes: diabetes, diabétic@; asthma: asma; pneumonia: pneumonia; flu: gripe, influenza; head-cold: resfriado, constipação?
hypothyroidism: hipotireoidismo, hipotiroidismo; hyperthyroidism: hipertireoidismo, hipertiroidismo; hypothermia: hipotermia; substance/potassium state/high: hipercalemia; substance/potassium state/low: hipocalemia; arrhythmia: arritmia, fibrilação; angina: angina; tuberculosis: tuberculose; hepatitis: hepatite; hiv: hiv, aids, vih
bronchitis: bronquite; copd: dpoc, enfisema; glaucoma: glaucoma; cataract: catarata; osteoporosis: osteoporose; dementia: demência, alzheimer; eczema: eczema; hemorrhoid: hemorroida; hernia: hérnia; obesity: obesidade, obes@, sobrepeso; meningitis: meningite; appendicitis: apendicite; tetanus: tétano; pertussis: coqueluche
malaria: malária; sepsis: sepse; leukemia: leucemia; concussion: concussão; preeclampsia: pré eclâmpsia; hiccup: soluço; snore: ronc*; cancer: câncer, cancro, tumor; anemia: anemia; arthritis: artrite, artrose; gout: gota?; measles: sarampo; rubella: rubéola; chickenpox: catapora, varicela; smallpox: varíola; shingles: herpes zóster, cobreiro
mumps: caxumba; stone: cálculo, pedra; disease: doença, doente, enfermidade, distúrbio; symptom: sintoma, sinal; death: morte, morr*, óbito, fatal; infection site/ear: otite; cyst: cisto, quisto; abscess: abscesso; polyp: pólipo; aneurysm: aneurisma; pancreatitis: pancreatite; gastritis: gastrite; cirrhosis: cirrose; psoriasis: psoríase; lupus: lúpus; parkinson: parkinson
schizophrenia: esquizofrenia; autism: autismo; scoliosis: escoliose; lymphoma: linfoma; melanoma: melanoma; endometriosis: endometriose; gangrene: gangrena; scabies: sarna, escabiose; lice: piolho; syphilis: sífilis; gonorrhea: gonorreia; chlamydia: clamídia; rabies: raiva?; polio: poliomielite; cholera: cólera; dengue: dengue; acne: acne; dislocation: luxação; incontinence: incontinência
hoarse: rouquidão, rouc@; drool: babar*; pale: pálid@, palidez; nightmare: pesadelo; scar: cicatriz
wart: verruga; herpes: herpes; thrush: candidíase, sapinho; conjunctivitis: conjuntivite; varicose: varizes, variz
fibroid: mioma; apnea: apneia; sciatica: ciática; menopause: menopausa; diverticulitis: diverticulite
`;

const THINGS = `
[remedy]
antibiotic: antibiótico; antiviral: antiviral; antifungal: antifúngico; anticoagulant: anticoagulante, afinar o sangue; painkiller: analgésico, (remédio|medicamento|medicação|comprimido) (para|contra) (a|) dor; opioid: opioide, narcótico; anti-inflammatory: anti inflamatóri@, aine; steroid: esteroide, corticoide, corticosteroide
antihistamine: anti histamínico, antialérgico; antacid: antiácido; laxative: laxante; stool-softener: (amaciante|amolecedor|emoliente) (de fezes|fecal); diuretic: diurético; antidepressant: antidepressivo; sedative: sedativo, calmante, (remédio|comprimido|pílula) para dormir; contraceptive: anticoncepcional, contraceptivo, contracepção
vaccine: vacin*, vacinação, imunização; decongestant: descongestionante; statin: estatina; beta-blocker: betabloqueador; muscle-relaxant: relaxante muscular; anesthesia: anestesia, anestésico; chemotherapy: quimioterapia; anticonvulsant: anticonvulsivante
[substance]
potassium: potássio; sodium: sódio; calcium: cálcio; magnesium: magnésio; iron: ferro; zinc: zinco; phosphorus: fósforo; oxygen: oxigênio; iodine: iodo; latex: látex; caffeine: cafeína; salt: sal, salgad@; vitamin: vitamina; vitamin-c: vitamina c; vitamin-d: vitamina d; vitamin-k: vitamina k
[drug]
warfarin: varfarina, marevan; metamizole: dipirona, novalgina; aspirin: aas; simvastatin: sinvastatina; acetaminophen: acetaminofeno; amlodipine: anlodipino; losartan: losartana; omeprazole: omeprazol
[food]
alcohol: álcool, alcoólic@; beer: cerveja; wine: vinho; water: água; juice: suco, sumo; milk: leite, laticínio, lácteo; formula: fórmula; coffee: café; tea: chá; soda: refrigerante; grapefruit: toranja, grapefruit, pomelo; fruit: fruta; vegetable: verdura, legume, vegetal, hortaliça; meat: carne; egg: ovo; peanut: amendoim; nut: noz, castanha, fruto seco
shellfish: fruto do mar, marisco, camarão; fish: peixe, atum; fat: gordura, gorduros@, óleo; fiber: fibra; spicy: picante, apimentad@, condimentad@; fried: frit@, fritura; butter: manteiga; cheese: queijo; yogurt: iogurte; honey: mel; candy: doce, bala; chocolate: chocolate; bread: pão, torrada, bolacha, biscoito; rice: arroz; cereal: cereal, grão, aveia
wheat: trigo, glúten; soy: soja; bean: feijão, lentilha; chicken: frango; pork: porco; beef: bovin@; banana: banana; apple: maçã; citrus: laranja?, limão; grape: uva; potato: batata; tomato: tomate; spinach: espinafre, couve; corn: milho, pipoca; soup: sopa, caldo; protein: proteína; carbohydrate: carboidrato
[thing]
medicine: medicamento, remédio, medicação, fármaco; supplement: suplemento; cream: creme, loção; ointment: pomada; gel: gel; syrup: xarope; liquid: líquid@, fluido; powder: pó, talco; solution: solução, soro; inhaler: inalador, bombinha; nebulizer: nebulizador; spacer: espaçador; syringe: seringa; needle: agulha; pen: caneta; dropper: conta gotas
bandage: curativo, penso, atadura, gaze, bandagem, faixa; stitch: pontos, sutura; staple: grampo, agrafo; tape: fita, esparadrapo, tira?; cast: gesso; splint: tala, órtese; sling: tipoia; crutch: muleta; walker: andador, andarilho; cane: bengala; wheelchair: cadeira de rodas; catheter: cateter, sonda?; pacemaker: marca passo, marcapasso
stocking: meias; shoe: sapato, calçado; mask: máscara; glove: luva; diet: dieta; soap: sabão, sabonete; furniture: banquinho, banqueta; drain: dreno?; doctor: médic@, doutor, doutora, dr, dra, pediatra, especialista, profissional de saúde, obstetra; surgeon: cirurgião; nurse: enfermeir@, enfermagem; pharmacist: farmacêutic@, farmácia; dentist: dentista
doctor site/heart: cardiologista; doctor site/kidney: nefrologista; doctor site/eye: oftalmologista; doctor site/skin: dermatologista; hospital: hospital, hospitalar; clinic: clínica, consultório, posto, ambulatório; emergency: emergência, urgência, pronto (socorro|atendimento); ambulance: ambulância, samu; appointment: consulta, acompanhamento, retorno?
surgery: cirurgia, operação, procedimento, cirúrgic@, oper*?; therapy: tratamento, terapia, trat*, fisioterapia; test: exame, teste, análise, amostra, laboratório, exame de sangue; x-ray: raio x, radiografia; scan: tomografia, ressonância, ultrassom, ultrassonografia, ecografia; biopsy: biópsia; colonoscopy: colonoscopia; dialysis: diálise, hemodiálise
result: resultado; level: nível, taxa; temperature: temperatura; thermometer: termômetro; baby: bebê, recém nascid@, lactente; child: criança, filh@, infantil, menin@; adult: adult@; mother: mãe; father: pai; family: família; partner: parceir@, marido, espos@; pet: animal; sex: sexo, sexual, relação sexual; condom: preservativo, camisinha; tampon: absorvente interno, tampão; diaper: fralda
sun: sol, solar; sunscreen: (protetor|filtro) solar; machinery: máquina, equipamento, aparelho; car: carro, veículo; stairs: escada; bed: cama, berço; pillow: travesseiro, almofada; home: casa, domicílio; school: escola; label: rótulo, bula, etiqueta; contact-lens: lente de contato; glasses: óculos; jewelry: joia; makeup: maquiagem; clothes: roupa
over-the-counter: venda livre, sem (receita|prescrição); expired: vencid@, validade
hearing-aid: aparelho auditivo; dentures: dentadura, prótese dentária
midwife: parteira; inr: inr, rni
[word]
side: lado; leftover: sobr*?, restante, não utilizad@, não usad@; correct: corret@, corretamente, adequad@; area: área, local, região, lugar; amount: quantidade; next: próxim@, seguinte, que vem; last: últim@; important: importante; risk: risco; care: cuidado, atenção, atendimento; list: lista; number: número; people: pessoa; patient: paciente; life: vida; air: ar; towel: toalha, pano; container: recipiente, embalagem, caixa; body: corpo; health: saúde
embarrassed: envergonhad@, embaraçad@, vergonha; intoxicated: bêbad@, embriagad@; actually: na verdade, realmente; currently: atualmente, atual; eventually: finalmente; possibly: eventualmente, possivelmente; sensitive: sensível, sensibilidade; preservative: conservante; relative: parente, familiar; parent: pais; insult: injúria; illegal-drug: droga?
thin: fin@; layer: camada; pack: compressa, bolsa?; bag: bolsa, saco; piece: pedaço, parte, porção; line: linha; tip: ponta, borda; middle: centro; object: objeto; size: tamanho; color: cor; type: tipo; plan: plano, programa; goal: meta, objetivo; reason: motivo, razão; effect: efeito, afet*; history: histórico; information: informação; answer: respond*, resposta; explain: explic*, mostr*, ensin*
learn: (aprend|entend)*; follow: (sig|segu)*; buy: compr*; send: envi*; arrive: cheg*; live: (viv|mor)*; play: brinc*; choose: escolh*, decid*; prepare: prepar*, pronto; contain: (contenh|cont|inclu)*?, contém; radiate: irradi*; lasts: dur*; worry: preocup*, medo; careful: com cuidado, cuidadosamente; enough: suficiente; often: frequente, frequentemente, com frequência, quase sempre
soon: em breve; recent: recente, recentemente; completely: completamente, totalmente; firm: firme, firmemente; easy: fácil, facilmente; good: bom, boa; different: diferente; dirty: suj@; sterile: estéril; affected: afetad@; room: quarto?, sala; bathroom: banheiro, vaso; floor: chão; chair: cadeira; lid: tampa; cotton: algodão, cotonete; spoon: colher; glucometer: glicosímetro, medidor
card: cartão, formulário; name: nome; age: idade; man: homem; woman: mulher; friend: amig@, cuidador; team: equipe; scab: crosta, casca; germ: germe; virus: vírus, viral; bacteria: bactéria, bacterian@; attack: crise?, episódio; balance: equilíbrio; memory: memória; voice: voz; moment: momento, tempo, horário, hora?; workday: dias de semana; weekend: (fim|fins) de semana
lamp: luz
directly: diretamente, nua
`;

export const LISTS = [FUNCTION_WORDS, MEASURES, ACTIONS, BODY, THINGS];
