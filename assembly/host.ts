/** The class of a character under a tokenising scheme: see tokenize.ts. */
export declare function classify(scheme: i32, codePoint: i32): i32;

/** Throws. */
export declare function outOfMemory(): void;
