import { CLINICAL_JOBS } from '../clinical/jobs.ts';
import { serve } from './serve.ts';

serve(CLINICAL_JOBS);
