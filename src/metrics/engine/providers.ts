// Who makes what metrics need. Each is a chunk of its own, which lexical scoring never loads.
import type { AnnotateWork } from '../../annotate/annotate-texts.ts';
import type { TestBed } from '../../model/testbed.ts';
import type { Need } from '../metric.ts';
import type { Context } from '../options.ts';
import type { Provision } from './provision.ts';

type Provider = (bed: TestBed, context: Context, options: AnnotateWork) => Promise<Provision>;

export const PROVIDERS = {
  annotations: async (...given) => (await import('./analyses.ts')).analyseBed(...given),
  facts: async (...given) => (await import('./facts.ts')).provideFacts(...given),
} satisfies Partial<Record<Need, Provider>>;

export type Provided = keyof typeof PROVIDERS;
