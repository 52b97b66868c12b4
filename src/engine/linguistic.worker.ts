import { LINGUISTIC_JOBS } from './linguistic-jobs.ts';
import { serve } from './serve.ts';

serve(LINGUISTIC_JOBS);
