import { segmentCount } from '../model/testbed.ts';
import { checkStudy, PROJECT } from '../storage/project.ts';
import { Shelf } from '../storage/shelf.ts';
import type { Study } from '../storage/study.ts';

export interface StudyHead {
  version: number;
  systems: number;
  segments: number;
  study: Omit<Study, 'bed'>;
}

export const STUDIES = new Shelf<Study, StudyHead>('study', {
  pack({ bed, ...study }) {
    const size = { systems: bed?.systems.length ?? 0, segments: bed ? segmentCount(bed) : 0 };
    return { head: { version: PROJECT.version, ...size, study }, body: bed };
  },
  unpack: ({ study, version }, bed) => checkStudy({ ...study, bed }, version, 'The saved study'),
});
