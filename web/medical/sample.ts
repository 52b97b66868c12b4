// Model-written discharge instructions. The translation has planted errors, and lacks a sentence.
import type { InputFile } from '../../src/model/draft.ts';
import { textFile } from './intake.ts';

const ORIGINAL = `Going home after knee surgery
Take 1 tablet of naproxen 500 mg twice daily with food. Do not take more than 4 tablets of acetaminophen in 24 hours.
Take levothyroxine 50 mcg every morning. Stop taking aspirin until your next visit.
Keep your left leg raised when you sit. Change the bandage every 2 days. Wash your hands before you touch the wound.
Do not drive while you take oxycodone. You may shower after 48 hours.
Call 911 if you have chest pain or trouble breathing. Call the clinic if you have a fever or the wound turns red.
Your next appointment is on Monday at 9:30 a.m.`;

const TRANSLATION = `El regreso a casa después de una cirugía de rodilla
Tome 1 tableta de naproxeno de 500 mg dos veces al día con alimentos. No tome más de 40 tabletas de acetaminofén en 24 horas.
Tome levotiroxina 50 mg todas las mañanas. Deje de tomar aspirina hasta su próxima visita.
Mantenga la pierna derecha elevada cuando se siente. Cambie el vendaje cada 2 días. Lávese las manos antes de tocar la herida.
Conduzca mientras tome oxicodona. Puede ducharse después de 48 horas.
Llame a la clínica si tiene fiebre o si la herida se pone roja.
Su próxima cita es el lunes a las 9:30 a. m.`;

export function sampleFiles(): InputFile[] {
  return [
    textFile('Sample original.txt', ORIGINAL),
    textFile('Sample translation.txt', TRANSLATION),
  ];
}
