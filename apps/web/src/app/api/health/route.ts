import { databaseAnswers } from "@/server/platform/outages";
import { runtime } from "@/server/platform/runtime";

async function findProblem() {
  if (!(await databaseAnswers())) return "The database is not answering.";
  return runtime().database.isFull() ? "The disk is nearly full, so nothing can be saved." : undefined;
}

export async function GET() {
  const problem = await findProblem();
  return Response.json({ ok: !problem, problem }, { status: problem ? 503 : 200 });
}
