/** Ends the command with the exit status that sacreBLEU has there. */
export class Stop extends Error {
  constructor(
    message: string,
    readonly status = 1,
  ) {
    super(message);
  }
}
