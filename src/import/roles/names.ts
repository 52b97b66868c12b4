// What a header or a file's name says about its role, in English and Spanish.
import { wordsOf } from '../../base/names.ts';
import type { Hint } from '../../model/draft.ts';

const oneOf = (words: string): RegExp => new RegExp(`(^| )(${words.replace(/\s+/g, '|')})( |$)`);

const DOCUMENT =
  /^(doc(ument(o)?)?s?|docids?|docname|file(name)?|archivo|article|talk)( (ids?|name|no|number))?$|^(id|nombre)( del?)? doc(umento)?$/;
const ID =
  /^((seg(ment(o)?)?|sent(ence)?|line|linea|row|fila|string|unit|tu|item|global seg)( ?(ids?|no|num|number|index|key))?|ids?|uid|idx|index|key|clave|no?|nr|num(ber|ero)?|(id|n|no|numero)( del?)? (segmento|linea))$/;
const REMARK = oneOf(`notes? notas? comments? comentarios? remarks? observacion(es)? feedback
  context contexto description descripcion explanation ids? lang langs language langpair lp locale
  idioma pair domain dominio genre topic category categories categoria type tipo kind phenomenon
  spans? severity gravedad errors? errores status estado date fecha time timestamp author autor
  rater annotator evaluador url tags? label split dataset license scores? puntuacion rating
  length count words chars fluency adequacy metadata meta`);
const PERSON = /^(translator|reviewer|traductor|revisor|speaker|origin|(good|bad) system)( name)?$/;
const SOURCE = oneOf('sources? src orig originals? origen fuente input entrada');
const REFERENCE = oneOf(`ref[a-z]? references? referencias? reference[a-d] humans? human[ao] ht gold
  truth postedit(ed|ing|s)? post.edit(ed|ing|ion|s)? pe mtpe pos.?t?edicion pos.?t?editad[ao]
  professional profesional expected edited revised corrected revisad[ao] corregid[ao]`);
const OUTPUT = oneOf(`hyps? hypos? hypothes[ie]s hipotesis mt nmt smt ta machine automatic[ao]?
  outputs? out salidas? systems? sys sistemas? candidates? cand candidat[ao] pred predictions?
  prediccion generated model modelo engine motor baseline`);
const TARGET = oneOf('targets? tgt trg destino');
const TRANSLATION = oneOf('translations? translated traduccion(es)? traducido');
const GENERIC = oneOf('text texto sentence segment segmento of de raw');

/** Among the roles of texts alone, which is all that a file's name can be trusted for. */
export function textHint(name: string): Hint {
  const words = wordsOf(name).replace('open source', '');
  if (REFERENCE.test(words)) return 'reference';
  if (OUTPUT.test(words) || /^(good|bad)$/.test(words)) return 'system';
  if (TARGET.test(words)) return 'target';
  if (TRANSLATION.test(words)) return 'translation';
  return SOURCE.test(words) ? 'source' : 'unknown';
}

const PLAIN_REFERENCE =
  /^((the|ref[a-z]?|references?|referencias?|reference[a-d]|humans?|human[ao]|ht|gold|truth|ground|standard|post|edit\w*|postedit\w*|pe|pos\w*edi\w+|profess?ional|expected|translations?|traduccion|target|text|texto|de|\d+|[a-z]{1,2})( |$))+$/;
const SAYS_REFERENCE = oneOf('refs? ref[a-d] references? referencias? reference[a-d]');
const SAYS_SYSTEM = oneOf(
  'tuned finetuned free guided based aware prompt\\w* gpt\\w* llm claude gemini deepl google with without',
);

/** Whether a name that has a word for a reference could hardly be a system's, as "gold-tuned" could. */
export function isSurelyReference(name: string): boolean {
  const words = wordsOf(name);
  if (SAYS_SYSTEM.test(words) || OUTPUT.test(words)) return false;
  return SAYS_REFERENCE.test(words) || PLAIN_REFERENCE.test(words);
}

export function labelHint(name: string): 'document' | 'id' | undefined {
  const words = wordsOf(name);
  if (DOCUMENT.test(words)) return 'document';
  return ID.test(words) || name.trim() === '#' ? 'id' : undefined;
}

export function headerHint(header: string): Hint {
  const words = wordsOf(header);
  const isRemark = REMARK.test(words) || PERSON.test(words) || /^(unnamed \d+)$/.test(words);
  return labelHint(header) ?? (isRemark ? 'ignore' : textHint(header));
}

/** A column that says whose output each row of a long table holds. */
export function namesSystems(header: string): boolean {
  return /^(mt )?(sys|system|sistema|model|modelo|engine|motor|provider)( ?(name|id))?$/.test(
    wordsOf(header),
  );
}

/** Whether a header holds nothing but its role, as "MT output" does and "system 2" does not. */
export function isGeneric(header: string): boolean {
  const patterns = [OUTPUT, TARGET, TRANSLATION, GENERIC];
  return wordsOf(header)
    .split(' ')
    .every((word) => word !== 'baseline' && patterns.some((pattern) => pattern.test(word)));
}
