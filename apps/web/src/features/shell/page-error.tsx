"use client";

import { Button } from "@/ui/button";
import { Page } from "@/ui/page";

export function PageError({ error }: { error: Error & { digest?: string } }) {
  return (
    <Page narrow title="That page did not load" lead="Try again in a moment.">
      <Button look="primary" onClick={() => location.reload()}>
        Try again
      </Button>
      {error.digest && <p className="text-sm text-faded">If you report this, quote {error.digest}.</p>}
    </Page>
  );
}
