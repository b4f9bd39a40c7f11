import { readdirSync, readFileSync } from "node:fs";
import css from "@eslint/css";
import js from "@eslint/js";
import tscompat from "@koddsson/eslint-plugin-tscompat";
import { createTypeScriptImportResolver } from "eslint-import-resolver-typescript";
import { importX } from "eslint-plugin-import-x";
import reactHooks from "eslint-plugin-react-hooks";
import { defineConfig, globalIgnores } from "eslint/config";
import tseslint from "typescript-eslint";

const { browserslist } = JSON.parse(readFileSync(`${import.meta.dirname}/package.json`, "utf8"));

const TESTS = ["**/*.{test,test-support}.{ts,js}", "e2e/**"];

/** A layer may import the layers after it, and none before it. */
const oneWay = (root, layers) =>
  layers.slice(1).map((layer, index) => ({
    target: `${root}/${layer}`,
    from: layers.slice(0, index + 1).map((earlier) => `${root}/${earlier}`),
    message: `Imports run one way: ${layers.join(" → ")}.`,
  }));

/** As `oneWay`, for a folder in which everything must have its place in the order. */
function wholeFolder(root, layers) {
  const unplaced = readdirSync(`${import.meta.dirname}/${root}`).filter((name) => !layers.includes(name));
  if (unplaced.length > 0)
    throw new Error(`Give ${unplaced} a place in the order of ${root}, in eslint.config.js.`);
  return oneWay(root, layers);
}

const SERVER =
  "process api admin players progress kinds classes review rankings rivals push matches games lists http accounts platform";
const FEATURES =
  "admin offline home me learn friends table history leaderboard lists classes race challenge duel daily review analysis play words account push board shell";

const zones = [
  ...wholeFolder("apps/web/src/server", SERVER.split(" ")),
  ...wholeFolder("apps/web/src/features", FEATURES.split(" ")),
  ...oneWay("packages/engine/src", ["analysis", "game", "solver", "rules"]),
  ...oneWay("apps/web/src", ["app", "server", "shared"]),
  ...oneWay("apps/web/src", ["app", "features", "client", "ui"]),
  ...oneWay("apps/web/src", ["client", "device", "shared"]),
  {
    target: ["apps/web/src/server", "apps/web/src/shared"],
    from: ["features", "client", "device", "ui"].map((name) => `apps/web/src/${name}`),
  },
  { target: ["packages", "prisma"], from: "apps" },
  { target: "apps/web", from: "apps/cli" },
  { target: "apps/cli", from: "apps/web" },
];

const forbid = (...patterns) => ({ "@typescript-eslint/no-restricted-imports": ["error", { patterns }] });

const LETTERS = "/\\p{L}{2}/u";
const SENTENCE =
  "/^(?!(Enter|Escape|Backspace|Delete|Tab)$)\\p{Lu}\\p{Ll}+([ .,:!?…’]|$)|(^| )(an?|and|is|of|the|to|your?) /u";
const SHOWN =
  "JSXAttribute[name.name=/^(aria-(label|description)|alt|placeholder|title|label|legend|lead|hint|note|description)$/]";

/** Text that is drawn, and text anywhere that reads as a sentence. An error that is only thrown is for a developer. */
const WRITTEN_IN_ENGLISH = [
  `JSXText[value=${LETTERS}]`,
  `${SHOWN} > Literal[value=${LETTERS}]`,
  ...["", "ConditionalExpression > ", "LogicalExpression > "].flatMap((choice) => {
    const drawn = `:matches(JSXElement, JSXFragment, ${SHOWN}) > JSXExpressionContainer > ${choice}`;
    return [
      `${drawn}Literal[raw=/^"/][value=${LETTERS}]`,
      `${drawn}TemplateLiteral > TemplateElement[value.raw=${LETTERS}]`,
    ];
  }),
  `Literal[raw=/^"/][value=${SENTENCE}]:not(ThrowStatement > NewExpression > *)`,
  `TemplateElement[value.raw=${SENTENCE}]:not(ThrowStatement > NewExpression > * > *)`,
].map((selector) => ({ selector, message: "What a player reads comes from packages/messages/catalogues." }));

/** All that every browser had by 2022, and what else the oldest in `browserslist` are known to have. */
const SUPPORTED_CSS = {
  available: 2022,
  allowAtRules: ["container", "property"],
  allowFunctions: ["color-mix", "lab", "oklab"],
  allowUnits: ["cqh", "lh"],
  allowSelectors: ["has", "marker"],
  allowProperties: [
    ...["container-type", "outline"],
    // The build adds a prefix to these.
    ...["mask-composite", "mask-image", "user-select"],
    // A page is whole without these.
    ...["accent-color", "resize", "text-wrap"],
  ],
};

export default defineConfig(
  globalIgnores([
    "**/{dist,.turbo,.data,generated,test-results}/",
    "**/next-env.d.ts",
    "apps/web/.next/*",
    "!apps/web/.next/static",
    "apps/web/.next/static/**/*.js",
  ]),
  { files: ["**/*.{js,ts,tsx}"], extends: [js.configs.recommended, tseslint.configs.recommended] },
  {
    // Tailwind's classes become CSS only in the build.
    files: ["apps/web/.next/static/**/*.css"],
    plugins: { css },
    language: "css/css",
    languageOptions: { tolerant: true },
    rules: { "css/use-baseline": ["error", SUPPORTED_CSS] },
  },
  {
    files: ["**/*.js"],
    languageOptions: {
      globals: Object.fromEntries(
        ["process", "console", "URL", "setInterval", "clearInterval"].map((name) => [name, "readonly"]),
      ),
    },
  },
  {
    files: ["**/src/**/*.{ts,tsx}"],
    ignores: TESTS,
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { "import-x": importX },
    settings: {
      "import-x/extensions": [".ts", ".tsx"],
      "import-x/resolver-next": [createTypeScriptImportResolver({ project: "apps/web/tsconfig.json" })],
    },
    rules: {
      "import-x/no-restricted-paths": ["error", { basePath: import.meta.dirname, zones }],
      "import-x/no-cycle": ["error", { ignoreExternal: true }],
    },
  },
  {
    files: ["packages/engine/src/**"],
    ignores: TESTS,
    rules: forbid({
      regex: "^(?!\\.|unicode-segmenter/)",
      message: "The engine is pure: no I/O, and no dependency but its count of letters.",
    }),
  },
  {
    files: ["apps/web/src/{features,client}/**"],
    ignores: TESTS,
    rules: forbid(
      { regex: "(^|/)server/(?!api/root$)", message: "Only the router's type crosses from the server." },
      {
        regex: "/server/api/root$",
        allowTypeImports: true,
        message: "Only the router's type crosses from the server.",
      },
      {
        regex: "^@jotto/(?!engine/(rules|table)$|words/(limits|languages)$|messages(?!/catalogues))",
        allowTypeImports: true,
        message: "A page gets the engine's rules and types. The rest runs in device/.",
      },
    ),
  },
  {
    files: ["apps/web/src/{app,server}/**"],
    ignores: [...TESTS, "apps/web/src/server/process/**"],
    rules: forbid({
      regex: "^@jotto/database$",
      allowTypeImports: true,
      message: "Next would bundle a second Prisma, whose objects the process's does not know. Use db().",
    }),
  },
  {
    files: ["apps/web/src/shared/**"],
    ignores: TESTS,
    rules: forbid({
      regex: "^(?!\\.|@jotto/(engine|engine/rules|words/languages)$|@jotto/messages(?!/catalogues))",
      message: "A browser runs this too: it needs only the engine, the list of languages and a translator.",
    }),
  },
  {
    files: ["apps/web/src/ui/**"],
    rules: forbid({ regex: "^@jotto/(?!messages$)|/server/", message: "ui/ knows nothing of the game." }),
  },
  {
    files: ["apps/web/src/{app,features,client,device,shared,ui}/**/*.{ts,tsx}"],
    ignores: [
      ...TESTS,
      "apps/web/src/{app,features}/admin/**",
      "apps/web/src/app/{api/**,identity.ts,fonts.ts}",
    ],
    rules: { "no-restricted-syntax": ["error", ...WRITTEN_IN_ENGLISH] },
  },
  {
    files: [
      "apps/web/src/{features,client,device,shared,ui}/**/*.{ts,tsx}",
      "packages/{engine,messages}/src/**/*.ts",
    ],
    ignores: TESTS,
    plugins: { tscompat },
    rules: { "tscompat/tscompat": ["error", { browserslist }] },
  },
  { files: ["apps/web/src/{app,features,client,ui}/**"], extends: [reactHooks.configs.flat.recommended] },
);
