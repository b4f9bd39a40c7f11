export const LEVEL_NAMES = { beginner: "Beginner", learner: "Learner", random: "Random", smart: "Smart" };
