/** Rate limits that several procedures share. Each procedure has its own count. */
export const LIMITS = {
  move: { count: 240, minutes: 1 },
  /** Also caps new guests for each address, with room for a class. */
  start: { count: 120, minutes: 1 },
};
