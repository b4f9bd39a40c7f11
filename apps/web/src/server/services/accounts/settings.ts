import { db } from "@/server/platform/runtime";
import type { Viewer } from "./sessions";

export const settingsOf = ({ id }: Viewer) =>
  db().player.findUniqueOrThrow({ where: { id }, select: { offBoards: true } });
