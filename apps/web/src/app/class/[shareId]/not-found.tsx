export { NoClass as default } from "@/features/classes/join-class";
