export { NotYours as default } from "@/features/shell/not-found";
