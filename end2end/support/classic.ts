/** The seats of the named set-up classic-12. */
export const CLASSIC_12 = {
  Ann: "matchmaker",
  Bob: "mafia",
  Cy: "mafia",
  Di: "mafia",
  Ed: "seer",
  Flo: "herbalist",
  Gus: "hunter",
  Hal: "citizen",
  Ivy: "citizen",
  Jo: "citizen",
  Kit: "citizen",
  Lu: "citizen",
};
