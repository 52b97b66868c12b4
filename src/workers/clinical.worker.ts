import { CLINICAL_JOBS } from '../clinical/jobs.ts';
import { serve } from '../runtime/serve.ts';

serve(CLINICAL_JOBS);
