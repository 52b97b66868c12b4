import { CORE_JOBS } from './core-jobs.ts';
import { serve } from './serve.ts';

serve(CORE_JOBS);
