import { Shelf, type Receipt } from '../storage/shelf.ts';
import { openStored, REVIEW_FILE, type StoredReview } from './file.ts';
import type { MedicalReview } from './review.ts';

export const REVIEWS = new Shelf<StoredReview & { name: string }, { name: string }>('review', {
  pack: ({ name, version, review }) => ({ head: { name }, body: { version, review } }),
  unpack: ({ name }, body) => ({ ...(body as StoredReview), name }),
});

export function saveReview(review: MedicalReview, seen?: Receipt): Promise<Receipt | 'conflict'> {
  return REVIEWS.save({ name: review.name, version: REVIEW_FILE.version, review }, seen);
}

export async function loadReview(id: string): Promise<{ review: MedicalReview; receipt: Receipt }> {
  const { value, receipt } = await REVIEWS.load(id);
  return { review: await openStored(value, value.name), receipt };
}
