import { Shelf } from '../storage/shelf.ts';
import { checkStored, REVIEW_FILE } from './file.ts';
import type { MedicalReview } from './review.ts';

export const REVIEWS = new Shelf<MedicalReview, { name: string }>('review', {
  pack: (review) => ({
    head: { name: review.name },
    body: { version: REVIEW_FILE.version, review },
  }),
  unpack({ name }, body) {
    const { version, review } = body as { version: number; review: unknown };
    return checkStored(review, version, name);
  },
});
