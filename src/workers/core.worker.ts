import { CORE_JOBS } from '../metrics/engine/core-jobs.ts';
import { serve } from '../runtime/serve.ts';

serve(CORE_JOBS);
