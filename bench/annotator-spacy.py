"""One run for annotator.ts: spaCy's default pipeline, without loading the model."""

import json
import resource
import sys
import time

import spacy

pipeline = spacy.load("en_core_web_sm")
texts = json.load(sys.stdin)
started = time.process_time()
tokens = sum(len(document) for document in pipeline.pipe(texts))
seconds = time.process_time() - started
megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
print(json.dumps({"tokens": tokens, "cpuSeconds": seconds, "peakMegabytes": megabytes}))
