import { ENCODER_JOBS } from '../encoder/jobs.ts';
import { serve } from '../runtime/serve.ts';

serve(ENCODER_JOBS);
