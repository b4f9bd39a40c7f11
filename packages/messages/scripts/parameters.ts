import { parse, TYPE, type MessageFormatElement } from "@formatjs/icu-messageformat-parser";

interface Parameter {
  name: string;
  type: "string" | "number" | "Date" | "Tag";
  /** Those of a `select`. */
  cases?: string[];
}

function parametersOf(element: MessageFormatElement): Parameter[] {
  switch (element.type) {
    case TYPE.literal:
    case TYPE.pound:
      return [];
    case TYPE.argument:
      return [{ name: element.value, type: "string" }];
    case TYPE.number:
      return [{ name: element.value, type: "number" }];
    case TYPE.date:
    case TYPE.time:
      return [{ name: element.value, type: "Date" }];
    case TYPE.tag:
      return [{ name: element.value, type: "Tag" }, ...element.children.flatMap(parametersOf)];
    case TYPE.plural:
    case TYPE.select: {
      const inside = Object.values(element.options).flatMap(({ value }) => value.flatMap(parametersOf));
      if (element.type === TYPE.plural) return [{ name: element.value, type: "number" }, ...inside];
      return [{ name: element.value, type: "string", cases: Object.keys(element.options) }, ...inside];
    }
  }
}

/** Each use of a parameter in an ICU message. */
export const parametersIn = (message: string): Parameter[] => parse(message).flatMap(parametersOf);
