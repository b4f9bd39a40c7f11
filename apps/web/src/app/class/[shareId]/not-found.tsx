export { NoClass as default } from "@/features/classes/no-class";
