import { ANNOTATOR_JOBS } from '../annotate/jobs.ts';
import { LINGUISTIC_JOBS } from '../metrics/engine/linguistic-jobs.ts';
import { serve } from '../runtime/serve.ts';

serve({ ...ANNOTATOR_JOBS, ...LINGUISTIC_JOBS });
