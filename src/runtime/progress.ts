export interface Progress {
  /** What is being done, such as "Scoring". Each stage counts from 0 to its own total. */
  stage: string;
  done: number;
  total: number;
}

/** What every long call takes. */
export interface WorkOptions {
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
  /** How many workers to use; 0 for none. By default that depends on the work and the machine. */
  workers?: number;
}

/** Reports the start of a stage, and gives a function that reports each further amount done. */
export function startStage(
  { onProgress }: WorkOptions,
  stage: string,
  total: number,
): (amount: number) => void {
  let done = 0;
  onProgress?.({ stage, done, total });
  return (amount) => {
    done += amount;
    onProgress?.({ stage, done, total });
  };
}
