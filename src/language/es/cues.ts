import type { CueLists } from '../cues.ts';

export const SPANISH: CueLists = {
  cues: {
    not: 'no nunca jamás tampoco ni_siquiera',
    none: 'nada nadie ningún ninguno ninguna ningunos ningunas',
    all: 'todo toda todos todas cada ambos ambas',
    some: 'algo alguien alguno alguna algunos algunas uno cualquiera',
    without: 'sin sin_que en_lugar_de en_vez_de',
    if: `si siempre_que siempre_y_cuando con_tal_de_que en_caso_de en_caso_de_que en_el_caso_de_que
      a_condición_de_que`,
    unless: 'a_menos_que a_no_ser_que salvo_que salvo_si excepto_si',
    or: 'o u ó y/o',
    nor: 'ni',
    wh: 'qué quién quiénes cuál cuáles cómo dónde adónde cuándo cuánto cuánta cuántos cuántas',
    relative: 'que quien quienes cual cuales donde cuyo cuya cuyos cuyas',
    possessive: `mi mis tu tus su sus nuestro nuestra nuestros nuestras vuestro vuestra vuestros
      vuestras`,
    quantity: `otro otra otros otras poco poca pocos pocas mucho mucha muchos muchas
      varios varias demasiado demasiada demasiados demasiadas mismo misma mismos mismas`,
    measure: 'montón montones par',
    idiom: `sin_embargo no_obstante no_solo no_sólo no_solamente sin_duda sobre_todo de_el_todo
      ante_todo cada_vez_más cada_vez_menos nada_más nada_menos si_bien como_si o_sea`,
  },
  concord: true,
  dropsSubjects: true,
  followsAncora: true,
  with: 'con',
  dative: 'a',
  agentive: 'por',
  impersonal: 'haber llover nevar',
  months:
    'enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre',
  numbers: `cero=0 un=1 uno=1 una=1 dos=2 tres=3 cuatro=4 cinco=5 seis=6 siete=7 ocho=8 nueve=9
    diez=10 once=11 doce=12 trece=13 catorce=14 quince=15 dieciséis=16 diecisiete=17 dieciocho=18
    diecinueve=19 veinte=20 veintiún=21 veintiuno=21 veintidós=22 veintitrés=23 veinticuatro=24
    veinticinco=25 veintiséis=26 veintisiete=27 veintiocho=28 veintinueve=29 treinta=30 cuarenta=40
    cincuenta=50 sesenta=60 setenta=70 ochenta=80 noventa=90 cien=100 ciento=100 doscientos=200
    trescientos=300 cuatrocientos=400 quinientos=500 seiscientos=600 setecientos=700
    ochocientos=800 novecientos=900 mil=1e3 millón=1e6 millones=1e6 billón=1e12 billones=1e12`,
  decimalComma: true,
};
