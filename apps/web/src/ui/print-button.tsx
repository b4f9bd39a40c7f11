"use client";

import { Printer } from "lucide-react";
import { Button } from "./button";

export const PrintButton = () => (
  <Button look="primary" onClick={() => print()}>
    <Printer size={18} />
    Print
  </Button>
);
