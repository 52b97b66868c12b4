// Numbers, units and times. A frequency's value is times "x" hours.
export const MEASURES = `
[number]
0: cero; 1: uno, un?, una?, otr@?; 2: dos, (un|) par de?, amb@s?, (los|las) dos?, doble?; 3: tres, triple?; 4: cuatro; 5: cinco
6: seis, media docena; 7: siete; 8: ocho; 9: nueve; 10: diez, (una|) decena?; 11: once; 12: doce; 13: trece
14: catorce; 15: quince; 16: dieciseis; 17: diecisiete; 18: dieciocho; 19: diecinueve; 20: veinte
21: veintiun, veintiun@; 22: veintidos; 23: veintitres; 24: veinticuatro; 25: veinticinco; 26: veintiseis
27: veintisiete; 28: veintiocho; 29: veintinueve; 30: treinta; 40: cuarenta; 50: cincuenta; 60: sesenta
70: setenta; 80: ochenta; 90: noventa; 100: cien, ciento, cientos?, centenares?; 200: doscient@s; 300: trescient@s; 400: cuatrocient@s
500: quinient@s; 600: seiscient@s; 700: setecient@s; 800: ochocient@s; 900: novecient@s
[scale]
12: docena, docenas?; 1000: mil, miles?; 1000000: millon, millones?; 1000000000: millardo; 1000000000000: billon
[fraction]
0.5: medio?, media?, mitad; 0.25: cuarto?, cuarta parte; 0.333333333333: tercio, tercera parte
[ordinal]
1: primer, primer@; 2: segund@; 3: tercer, tercer@; 4: cuart@; 5: quint@; 6: sext@; 7: septim@; 8: octav@; 9: noven@
10: decim@; 11: undecim@; 12: duodecim@; 20: vigesim@
[unit]
mg: miligramo, mgs; mcg: microgramo; ng: nanogramo; g: gramo, grs; kg: kilogramo, kilo, kgs; lb: libra, lb, lbs
ml: mililitro, centimetro cubico; dl: decilitro; l: litro, lt; tsp: cucharadita, cucharita, cucharilla, cdta, cdita, (cucharada|cuchara) (de té|de cafe|pequeña)
tbsp: cucharada, cda, cuchara?, (cucharada|cuchara) (sopera|grande); oz: onza, oz; cup: taza; pint: pinta?; quart: cuarto de galon; gallon: galon
mm: milimetro; cm: centimetro; m: metro, m?; km: kilometro; inch: pulgada; foot: pie?; yard: yarda; mile: milla
unit: unidad, u?; meq: miliequivalente; mmol: milimol; percent: por ciento, porciento, punto porcentual
degree: grado; deg-c: celsius, centigrado; deg-f: fahrenheit
second: segundos, seg, segundo?; minute: minuto, min; hour: hora, hr, hrs, hs, h?; day: dia, jornada, d?; week: semana, sem
month: mes; year: año; decade: decada; times: vez, ocasion
tablet: tableta, pastilla, comprimido, pildora, gragea, tab; capsule: capsula; lozenge: pastilla para chupar; drop: gota, gotita
puff: inhalacion, bocanada, disparo, descarga?, puff, pulsacion, soplo, bombazo; spray: atomizacion, pulverizacion, rociada, aerosol, spray, espray
patch: parche; suppository: supositorio; dose: dosis, toma?, aplicacion, dosificacion; packet: sobre?, sobrecito, paquete
vial: vial, ampolleta, ampolla?; glass: vaso; bottle: botella, frasco, biberon; scoop: medida?, cacito; injection: inyeccion, pinchazo; pad: toalla (sanitaria|higienica|femenina); m2: metro cuadrado
month count/6: un semestre; day count/15: quincena
[frequency]
1x24: diari@, diariamente, a diario, cotidian@?; 1x48: un dia sí y (otro|uno|un dia|el otro) no, un dia si y (otro|uno|un dia|el otro) no,
  dias (alternos|alternados), dia (por|de por) medio, cada otro dia, interdiari@, una noche sí y otra no, cada tercer dia?
1x72: cada tercer dia?; 1x168: semanal, semanalmente; 1x336: quincenal, quincenalmente, semanas alternas, una semana sí y otra no, semana (por|de por) medio
1x1460: bimestral; 1x2190: trimestral, trimestralmente; 1x4380: semestral
1x730: mensual, mensualmente; 1x8760: anual, anualmente
3x24 action/eat: cada comida?, con las comidas?
[daypart]
morning: (la|las|cada|una|esta|media|todas las) mañana, mañanas, mañana y, matutin@, madrugada, amanecer, al (levantar*|despertar*)?, mañana?
noon: mediodia, medio dia?; afternoon: (la|las|cada|esta|una|todas las) tarde, tardes, vespertin@, tarde?; evening: atardecer, anochecer
night: noche, nocturn@, anoche; midnight: medianoche, media noche
bedtime: (al|antes de) (acostar*|dormir*), hora de (acostar*|dormir*), (al|antes de) ir* a (dormir|la cama|acostar*), acostar*?; daytime: durante el dia, de dia?, diurn@
[frequency]
1x24: (cada|todas las) (mañana|tarde)?, (por|en) las (mañanas|tardes)?
[daypart]
morning: (por|en) las mañanas; afternoon: (por|en) las tardes
[meal]
breakfast: desayuno, desayunar*; lunch: almuerzo, almorzar*, comida?, comida del mediodia; dinner: cena, cenar*, comida?
[weekday]
monday: lunes, lun?; tuesday: martes, mar?; wednesday: miercoles, mie?; thursday: jueves, jue?; friday: viernes, vie?; saturday: sabado, sab?; sunday: domingo, dom?
[day]
today: hoy, esta (mañana|tarde|noche)?; tomorrow: mañana, dia siguiente?; yesterday: ayer, anoche?, dia anterior?
day-after-tomorrow: pasado mañana; day-before-yesterday: anteayer, antier, antes de ayer
[daypart]
night: esta noche
[month]
1: enero, ene; 2: febrero, feb; 3: marzo, mar?; 4: abril, abr; 5: mayo, may?; 6: junio, jun; 7: julio, jul; 8: agosto, ago?
9: septiembre, setiembre, sep, sept; 10: octubre, oct; 11: noviembre, nov; 12: diciembre, dic
`;
