"use client";

// Inside this, a screen's calls reach the games on this device as they do those on the server.
import type { Lesson } from "@jotto/engine";
import type { Translator } from "@jotto/messages";
import { useQueryClient } from "@tanstack/react-query";
import { createTRPCClient, httpLink } from "@trpc/client";
import { useEffect, useEffectEvent, useState, type ReactNode } from "react";
import { useTranslator } from "@/ui/translator";
import type { AppRouter } from "@/server/api/root";
import { isOnDevice } from "@/shared/device-game";
import { resumeOutboxes, useClients } from "../outbox";
import { Unanswered } from "../sending";
import { API_PATH, sendToServer } from "../to-server";
import { TRPCProvider } from "../trpc";
import { callDevice } from "./engine";
import { finishLessonOnDevice } from "./lessons";

/** The server is asked first for these, and the device answers only if it does not. */
const FALLS_BACK_TO_DEVICE =
  /^(game\.(start|stumpRecord)|puzzle\.(start|progress)|analysis\.get|ladder\.\w+)$/;

interface Input {
  gameId?: string;
  lesson?: Lesson;
}

/** Null when there is no server to answer. */
async function askServer(address: string, init?: RequestInit): Promise<Response | null> {
  try {
    const response = await sendToServer(address, init);
    return response.status === 503 ? null : response;
  } catch (error) {
    if (error instanceof Unanswered) return null;
    throw error;
  }
}

async function send(t: Translator, address: string, init?: RequestInit): Promise<Response> {
  const { pathname, searchParams } = new URL(address, location.href);
  const path = pathname.slice(API_PATH.length + 1);
  const json = searchParams.get("input") ?? (init?.body as string | undefined);
  const input = json ? (JSON.parse(json) as Input) : undefined;
  if (!isOnDevice(input?.gameId ?? "")) {
    if (!FALLS_BACK_TO_DEVICE.test(path)) return sendToServer(address, init);
    const response = await askServer(address, init);
    if (response) return response;
  }
  if (path === "ladder.finish" && input?.lesson) {
    finishLessonOnDevice(input.lesson);
    return new Response(JSON.stringify({ result: {} }));
  }
  return new Response(JSON.stringify(await callDevice(t, path, input)));
}

const clientFor = (t: Translator) =>
  createTRPCClient<AppRouter>({
    links: [httpLink({ url: API_PATH, fetch: (address, init) => send(t, address as string, init) })],
  });

function ResumeOutboxes() {
  const clients = useClients();
  const resume = useEffectEvent(() => resumeOutboxes(clients, true));
  useEffect(() => resume(), []);
  return null;
}

export function DeviceProvider({ children }: { children: ReactNode }) {
  const t = useTranslator();
  const [client] = useState(() => clientFor(t));
  return (
    <TRPCProvider trpcClient={client} queryClient={useQueryClient()}>
      <ResumeOutboxes />
      {/* Nothing in here waits for the server, so the shell does not say that it is waiting. */}
      <div data-on-device className="contents">
        {children}
      </div>
    </TRPCProvider>
  );
}
