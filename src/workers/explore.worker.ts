import { EXPLORE_JOBS } from '../analysis/explore/jobs.ts';
import { serve } from '../runtime/serve.ts';

serve(EXPLORE_JOBS);
