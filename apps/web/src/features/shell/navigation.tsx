"use client";

import clsx from "clsx";
import { Menu } from "lucide-react";
import { usePathname } from "next/navigation";
import { useState } from "react";
import { Button } from "@/ui/button";
import { Dialog } from "@/ui/dialog";
import { Link } from "@/ui/link";
import { withReturnTo } from "./return-to";

const PLACES = [
  { href: "/", label: "Play" },
  { href: "/daily", label: "Daily word" },
  { href: "/friends", label: "Friends" },
  { href: "/history", label: "History" },
  { href: "/leaderboard", label: "Leaderboard" },
  { href: "/lists", label: "My lists" },
  { href: "/how-to-play", label: "How to play" },
];

export function Navigation({ name }: { name: string | null }) {
  const path = usePathname();
  const [menuOpen, setMenuOpen] = useState(false);
  const close = () => setMenuOpen(false);

  const links = (className: string) =>
    PLACES.map(({ href, label }) => (
      <Link
        key={href}
        href={href}
        onClick={close}
        aria-current={href === path ? "page" : undefined}
        className={clsx(
          "font-medium decoration-accent decoration-2 underline-offset-8 hover:text-accent aria-[current]:underline",
          className,
        )}
      >
        {label}
      </Link>
    ));

  return (
    <nav aria-label="Main" className="mx-auto flex h-12 max-w-5xl items-center gap-2 px-4 lg:h-16">
      <Link
        href="/"
        aria-label="Jotto home"
        className="mr-auto font-serif text-2xl font-semibold tracking-tight"
      >
        Jott<span className="text-accent">o</span>
      </Link>
      <div className="flex max-lg:hidden">{links("px-2.5 py-2")}</div>
      <Link
        href={name ? "/account" : withReturnTo("/sign-in", path)}
        className="link max-w-36 min-w-0 truncate px-2 py-2"
      >
        {name ?? "Sign in"}
      </Link>
      <Button
        look="quiet"
        small
        aria-label="Menu"
        className="-mr-2 lg:hidden"
        onClick={() => setMenuOpen(true)}
      >
        <Menu size={22} />
      </Button>
      <Dialog open={menuOpen} onClose={close} title="Menu">
        <div className="grid divide-y border-y">{links("py-3 text-lg")}</div>
      </Dialog>
    </nav>
  );
}
