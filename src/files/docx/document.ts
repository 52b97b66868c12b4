import type { TextDocument } from '../../model/document.ts';
import type { InputFile } from '../../model/draft.ts';
import { readWord } from './read.ts';

export { write } from './write.ts';

export async function read(file: InputFile): Promise<TextDocument> {
  return (await readWord(file)).document;
}
