"use client";

import NextLink, { useLinkStatus } from "next/link";
import type { ComponentProps } from "react";

function LoadingBar() {
  const { pending } = useLinkStatus();
  return pending && <span aria-hidden className="fixed inset-x-0 top-0 z-50 h-1 animate-pulse bg-action" />;
}

/** Every page is made for its viewer, so none is fetched ahead. A bar shows while one loads. */
export function Link({ children, ...props }: ComponentProps<typeof NextLink>) {
  return (
    <NextLink prefetch={false} {...props}>
      {children}
      <LoadingBar />
    </NextLink>
  );
}
