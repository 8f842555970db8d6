/** A fault in what the user supplied. Its message is shown as it is, with no stack trace. */
export class InputError extends Error {
  override name = "InputError";
}

/** Tests the name, since an error that has crossed from a worker has lost its class. */
export function isInputError(error: unknown): error is InputError {
  return error instanceof Error && error.name === "InputError";
}
