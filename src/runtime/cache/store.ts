/** A lasting place for the models' results. Any call may fail, and what is read may be anything. */
export interface Store {
  /** Undefined for a key that is not there. */
  read(keys: string[]): Promise<unknown[]>;
  write(keys: string[], values: Int32Array[]): Promise<void>;
  /** Drops the oldest entries beyond the cap, and lets go of the store. */
  close(): Promise<void>;
}
