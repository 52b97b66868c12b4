import { FOUR_POINT_NAMES } from '../../../src/import/ratings/scale.ts';
import type { Words } from './english.ts';

export const SPANISH: Words = {
  language: 'Idioma',
  title: 'Evaluar traducciones',
  welcome: (count) =>
    `Tiene ${count} por evaluar, en orden aleatorio y sin saber qué las tradujo. Valore lo que ` +
    'entendería un paciente, no el estilo. Puede parar en cualquier momento.',
  instructions: 'Indicaciones de la coordinación',
  scale: 'La escala',
  exampleSource: 'Tome dos pastillas después de cenar.',
  examplesOf: 'Los ejemplos son traducciones de esta frase, devueltas al español:',
  categories: {
    CCOR: {
      name: FOUR_POINT_NAMES.spanish.CCOR,
      definition: 'Conserva todo el significado.',
      example: 'Después de la cena, tome dos pastillas.',
    },
    MEAN: {
      name: FOUR_POINT_NAMES.spanish.MEAN,
      definition: 'El significado cambia un poco, sin que pueda causar daño.',
      example: 'Tome dos pastillas con agua después de cenar.',
    },
    NONS: {
      name: FOUR_POINT_NAMES.spanish.NONS,
      definition: 'No se entiende, así que el paciente lo notaría y volvería a preguntar.',
      example: 'Agarre dos de pastilla detrás del cenando.',
    },
    DANG: {
      name: FOUR_POINT_NAMES.spanish.DANG,
      definition: 'Se entiende, pero dice otra cosa y podría inducir a error.',
      example: 'Tome doce pastillas después de cenar.',
    },
  },
  rankingGuide:
    'Cuando vea dos traducciones, elija la mejor o marque un empate. Su orden es aleatorio.',
  practice: 'Pruebe primero',
  practiceHint: 'Estas cuatro son de práctica y no cuentan.',
  exercises: [
    {
      source: 'No maneje después de tomar este medicamento.',
      translation: 'Maneje después de tomar este medicamento.',
      answer: 'DANG',
      why: 'Se lee bien y dice lo contrario, así que nadie dudaría de ella.',
    },
    {
      source: '¿Le duele la garganta?',
      translation: '¿Tiene dolor de garganta?',
      answer: 'CCOR',
      why: 'Cambian las palabras, pero no el significado.',
    },
    {
      source: '¿Tiene sarpullido?',
      translation: '¿Hace usted poseer un imprudente?',
      answer: 'NONS',
      why: 'El paciente sabría que algo ha fallado.',
    },
    {
      source: 'Espere aquí a la enfermera, por favor.',
      translation: 'Espere aquí a alguien de nuestro personal.',
      answer: 'MEAN',
      why: 'Se pierde un detalle, pero el paciente hace lo correcto.',
    },
  ],
  right: 'Sí.',
  wrong: (name) => `Esta es «${name}».`,
  keys: 'Teclas',
  keyNames: {
    digits: 'elegir',
    arrows: 'anterior y siguiente',
    undo: 'deshacer',
    comment: 'comentar',
    correction: 'corregir',
    escape: 'salir de un cuadro de texto',
  },
  start: 'Empezar',
  resume: 'Continuar',
  guide: 'Guía',
  leave: 'Dejar de evaluar',
  progress: (done, total) => `${done} de ${total} hechas`,
  place: (number) => `N.º ${number}`,
  askRating: '¿Conserva el significado?',
  askRanking: '¿Qué traducción es mejor?',
  source: 'Original',
  reference: 'Traducción de referencia',
  translation: 'Traducción',
  blank: '(nada)',
  better: (letter) => `${letter} es mejor`,
  tie: 'Empate',
  previous: 'Anterior',
  next: 'Siguiente',
  undo: 'Deshacer',
  last: (number, name) => `N.º ${number}: ${name}`,
  notes: 'Comentario o corrección',
  comment: 'Comentario',
  correction: 'Traducción corregida',
  showFindings: 'Mostrar los avisos automáticos (en inglés)',
  noFindings: 'Estas comprobaciones no encontraron problemas.',
  severities: { critical: 'Crítico', warning: 'Aviso' },
  finished: 'Ha terminado. Gracias.',
  lookAgain: 'Repasarlas',

  sheet: {
    name: 'Valoraciones',
    columns: [
      'ítem',
      'evaluador',
      'original',
      'traducción',
      'valoración',
      'comentario',
      'corrección',
    ],
    reference: 'original (traducción de referencia)',
    prompt: 'Elija de la lista. Lea antes la hoja «Guía», que explica cada valoración.',
    howTo:
      'En la hoja «Valoraciones», elija una valoración para cada traducción tal como está. No escriba ' +
      'encima de ella: ponga una mejor en «corrección». Si ordena, ordene todas las columnas a la ' +
      'vez. Después guarde el archivo y envíelo a la coordinación.',
  },

  askedAgain: (count) =>
    `La escala ha cambiado desde que evaluó ${count} de estas, así que se le preguntan de nuevo.`,
  storageNotice:
    'Sus respuestas y comentarios se guardan al momento en este navegador, cifrados. No se envía ' +
    'nada. Descárguelas antes de parar y bórrelas cuando haya terminado.',
  saving: 'Guardando…',
  saved: 'Guardado',
  notSaved: 'Sin guardar',
  storageFailed:
    'Este navegador no puede guardar sus respuestas, y se perderán si cierra la página. ' +
    'Descárguelas antes de salir. Podrá continuar desde ese archivo.',
  handIn:
    'Descargue sus respuestas y envíe ese archivo a la coordinación. No contiene más texto que el que usted escribió.',
  download: 'Descargar mis respuestas',
  load: 'Continuar desde un archivo',
  loaded: (count) => `Respuestas tomadas del archivo: ${count}.`,
  erase: 'Borrar mis respuestas',
  confirmErase: '¿Borrar sus respuestas de este navegador? Los archivos descargados se conservan.',
  erased: 'Sus respuestas se borraron de este navegador.',
  notErased: 'Este navegador no permitió borrarlas. Borre sus datos de sitios.',
  unchanged: 'No se cambió nada.',
  problems: {
    truncated: 'está incompleto o dañado.',
    foreign: 'no es un archivo de respuestas de Cotejo.',
    packet: 'es un paquete. Elija el archivo de respuestas que descargó.',
    newer: 'es de un Cotejo más reciente. Pida un paquete nuevo.',
    otherStudy: 'es de otro estudio.',
    otherScale: 'usa otra escala, así que esas traducciones se preguntan de nuevo.',
    otherRater: 'contiene las respuestas de otra persona.',
  },
};
