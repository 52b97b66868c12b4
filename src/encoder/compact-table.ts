// Our model's table of pieces: 8 bits a value for the common ones, and 4 for the rest.
import type { LookUpPieces } from './encoder.ts';
import type { Tensors } from './tensors.ts';

const TABLE = 'embeddings.word_embeddings';

export async function loadCompactTable(tensors: Tensors): Promise<LookUpPieces> {
  const [commonCount, width] = tensors.shape(`${TABLE}.weight`);
  const bytes = await tensors.bytes(`${TABLE}.weight`);
  const common = new Int8Array(bytes.buffer, bytes.byteOffset, bytes.length);
  const commonScales = await tensors.floats(`${TABLE}.weight.scale`);
  const rare = await tensors.bytes(`${TABLE}.rare`);
  const rareScales = await tensors.floats(`${TABLE}.rare.scale`);
  const levels = await tensors.floats(`${TABLE}.rare.levels`);

  return async (ids) => {
    const rows = new Float32Array(ids.length * width);
    ids.forEach((id, piece) => {
      const rank = id - commonCount;
      for (let column = 0; column < width; column++) {
        rows[piece * width + column] =
          rank < 0
            ? common[id * width + column] * commonScales[id]
            : levels[(rare[(rank * width + column) >> 1] >> ((column & 1) * 4)) & 15] *
              rareScales[rank];
      }
    });
    return rows;
  };
}
