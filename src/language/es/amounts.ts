import { UNITS, type AmountWords } from '../amounts.ts';

export const SPANISH_AMOUNTS: AmountWords = {
  n: `cero uno dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince
      dieciseis diecisiete dieciocho diecinueve veinte veintiun veintiuno veintiuna veintidos
      veintitres veinticuatro veinticinco veintiseis veintisiete veintiocho veintinueve treinta
      cuarenta cincuenta sesenta setenta ochenta noventa doscientos doscientas
      trescientos trescientas cuatrocientos cuatrocientas quinientos quinientas seiscientos
      seiscientas setecientos setecientas ochocientos ochocientas novecientos novecientas mil
      millon millones billon billones`,
  u: 'un una medio media',
  M: 'enero febrero marzo abril mayo junio julio agosto septiembre setiembre octubre noviembre diciembre',
  W: 'lunes martes miercoles jueves viernes sabado sabados domingo domingos',
  R: 'hoy ayer anteayer',
  U: 'dia dias semana semanas mes meses ano anos decada decadas siglo siglos primavera verano otono invierno',
  H: 'hora horas minuto minutos segundo segundos h min',
  P: 'tarde noche madrugada',
  m: 'manana',
  T: 'anoche mediodia medianoche',
  A: 'am pm a.m p.m',
  L: 'pasado pasada proximo proxima proximos proximas este esta',
  h: 'hace',
  l: 'la las',
  C: 'dolar dolares euro euros centimo centimos centavos peseta pesetas peso pesos yenes yuanes francos usd eur',
  c: 'ciento cien',
  x: 'por',
  Q: `${UNITS} miligramo miligramos microgramo microgramos gramo gramos kilogramo kilogramos kilo
      kilos mililitro mililitros litro litros milimetro milimetros centimetro centimetros metro
      metros kilometro kilometros milla millas pulgada pulgadas pies onza onzas libra libras tonelada
      toneladas hectareas grado grados unidad unidades calorias cucharada cucharadas cucharadita
      cucharaditas`,
  g: 'c f centigrados',
  f: 'de',
  a: 'y',
  e: 'el',
};
