import { describePage } from "@/app/metadata";

export { NotFound as default } from "@/features/shell/not-found";

export const generateMetadata = describePage((t) => ({ title: t("notFound.nothingOnThisPage") }));
