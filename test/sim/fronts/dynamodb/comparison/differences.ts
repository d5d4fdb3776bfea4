// Where dynalite is known to depart from DynamoDB. Each names what settles it, and tests only so much
// of the two replies as that covers.

export const DIFFERENCES = [
];
