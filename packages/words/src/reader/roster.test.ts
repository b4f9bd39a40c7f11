import iconv from "iconv-lite";
import { expect, it } from "vitest";
import { workbook } from "./files.test-support";
import { readRoster } from "./index";

const read = (file) => readRoster(typeof file === "string" ? Buffer.from(file) : file);

it.each([
  "Amy Lee\nZoë van Dam",
  "1. Lee, Amy\r\n2. van Dam, Zoë\r\n",
  "Amy Lee; Zoë van Dam",
  "Forename\tSurname\nAmy\tLee\nZoë\tvan Dam",
  "Amy\tLee\nZoë\tvan Dam",
  "101,Amy,Lee,amy@example.org\n102,Zoë,van Dam,zoe@example.org",
  "Amy Lee <amy@example.org>\nZoë van Dam (new)",
  'Class 4 register\nPrinted 2026-09-01\n\nUPN,Name,DOB,Parent Name\nA1,"Lee, Amy",2017-03-01,"Lee, Pat"\nA2,"van Dam, Zoë",2017-04-02,Kim\nTotal: 2,,,',
  "sourcedId,username,givenName,familyName,middleName,email\n1,alee,Amy,Lee,May,a@example.org\n2,zvd,Zoë,van Dam,,z@example.org",
  "Teacher Last Name,Student Last Name,Student First Name,School Name\nKay,Lee,Amy,Oaks\nKay,van Dam,Zoë,Oaks",
  "First Name [Required],Last Name [Required],Password\nAmy,Lee,secret\nZoë,van Dam,secret",
  'Student,ID,Section\n"Lee, Amy",1,A\n"van Dam, Zoë",2,A',
  'Name,Forename,Reg\n"Lee, Amy",Amy,4A\nZoë van Dam,Zoë,4A',
  "Nº;Primer apellido;Segundo apellido;Nombre;Fecha de nacimiento\n1;Lee;;Amy;01/03/2017\n2;van;Dam;Zoë;02/04/2017",
  "Alumno/a;Unidad\nLee, Amy;4A\nvan Dam, Zoë;4A",
  "Nom;Prénom;Né(e) le;Nom du responsable\nLee;Amy;01/03/2017;Pat\nvan Dam;Zoë;02/04/2017;Kim",
  "Nom de l'élève;Prénom de l'élève\nLee;Amy\nvan Dam;Zoë",
  iconv.encode(
    "Name;Vorname;Klasse;Straße\r\nLee;Amy;4a;Mühlenstraße\r\nvan Dam;Zoë;4a;Königsallee\r\n",
    "utf-16",
  ),
  workbook({
    Cover: [["Autumn term"]],
    Class: [["Class list"], ["ID", "Last name", "First name"], [1, "Lee", "Amy"], [2, "van Dam", "Zoë"]],
  }),
])("gives the names and nothing else (%#)", async (file) =>
  expect(await read(file)).toEqual({ ok: true, names: ["Amy Lee", "Zoë van Dam"] }),
);

it.each([
  ["Smith, Ben", ["Ben Smith"]],
  ["Amy, Ben, Cy", ["Amy", "Ben", "Cy"]],
  ["Élève\nDUPONT Marie\nLE GALL Jean-Luc", ["Marie DUPONT", "Jean-Luc LE GALL"]],
  ["TJ Hall\nAMY LEE", ["TJ Hall", "AMY LEE"]],
])("reads %j", async (text, names) => expect((await read(text)).names).toEqual(names));

it("says what is missing from a table with no names", async () =>
  expect(await read("1,a@example.org\n2,b@example.org")).toMatchObject({ code: "no-name-column" }));
