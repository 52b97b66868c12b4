import { EXPLORE_JOBS } from '../analysis/explore/jobs.ts';
import { serve } from './serve.ts';

serve(EXPLORE_JOBS);
