import { Slice, mark, release, unset, zeroed } from './memory';
import { NgramTable } from './ngram-table';
import { Sequences } from './sequences';

/**
 * NIST's weights over a whole test set's references: for each token, the information of the
 * n-grams that start there. Bigrams that start with `falseToken` are weighed against the token
 * total, as mteval does for "0", which Perl takes for false. Pass -1 for none.
 */
export function informationWeights(texts: Sequences, orders: i32, falseToken: i32): Slice<f64> {
  const total = texts.total();
  const weights = zeroed<f64>(<i64>total * orders);
  const ids = unset(total);
  const prefixCounts = zeroed<i32>(total);
  const scratch = mark();
  for (let n = 0; n < orders; n++) {
    const ngrams = NgramTable.create(total);
    const counts = zeroed<i32>(total);
    for (let text = 0; text < texts.count; text++) {
      for (let i = texts.starts[text]; i + n < texts.starts[text + 1]; i++) {
        ids[i] = ngrams.add(ids[i], texts.items[i + n]);
        counts[ids[i]] += 1;
      }
    }
    for (let text = 0; text < texts.count; text++) {
      for (let i = texts.starts[text]; i + n < texts.starts[text + 1]; i++) {
        const againstTotal = n === 0 || (n === 1 && texts.items[i] === falseToken);
        const context = againstTotal ? total : prefixCounts[i];
        prefixCounts[i] = counts[ids[i]];
        weights[i * orders + n] = Math.log2(<f64>context / <f64>prefixCounts[i]);
      }
    }
    release(scratch);
  }
  return weights;
}
