/** A fault that the user can put right. Its message is all that is shown. */
export class Failure extends Error {}
