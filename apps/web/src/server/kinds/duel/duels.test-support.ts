import { Visitor } from "@/server/api/site.test-support";

export const create = ({ api }, terms) =>
  api.duel.create.mutate({ word: "radii", opponent: "friend", ...terms });
export const guess = ({ api }, duelId, word, turn = 0) => api.duel.guess.mutate({ duelId, turn, word });
export const view = ({ api }, duelId) => api.duel.get.query({ duelId });
export const showBoard = ({ api }, matchId) => api.events.here.mutate({ matchId });

/** The host hunts "fungo", and the guest "radii". */
export async function begin(host, guest, terms) {
  const { id: duelId } = await create(host, terms);
  await guest.api.duel.join.mutate({ duelId, word: "fungo", name: "Bo" });
  return duelId;
}

export async function beat(host, guest, terms) {
  const duelId = await begin(host, guest, terms);
  await guess(host, duelId, "fungo");
  return guess(guest, duelId, "pails");
}

/** Two guests, of whom Ann has beaten Bo once. */
export async function newRivals() {
  const [ann, bo] = [new Visitor(), new Visitor()];
  const { id: duelId, opponent } = await beat(ann, bo, { name: "Ann" });
  return { ann, bo, duelId, annId: opponent.id, boId: (await view(ann, duelId)).opponent.id };
}
