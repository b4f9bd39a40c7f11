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
  "role,givenName,familyName\nteacher,Pat,Kay\nstudent,Amy,Lee\nguardian,Sue,Lee\nstudent,Zoë,van Dam",
  "Amy Lee\tStudent\nPat Kay\tTeacher\nZoë van Dam\tStudent",
  "Student_id,Last_name,First_name,Contact_name\n1,Lee,Amy,Sue\n1,Lee,Amy,Tom\n2,van Dam,Zoë,Kim",
  "id,name.first,name.last\n1,Amy,Lee\n2,Zoë,van Dam",
  "TEACHERS.Last_Name,STUDENTS.Last_Name,STUDENTS.First_Name\nKay,Lee,Amy\nKay,van Dam,Zoë",
  'Student,ID,Quiz\n  Points Possible,,10\n"Lee, Amy",1,9\n"van Dam, Zoë",2,8\n"Student, Test",3,',
  "Last Name,First Name,Quiz\nDate,,1-Sep\nPoints,,100\nLee,Amy,90\nvan Dam,Zoë,80",
  "Name\tEmail\tRole\tTime\nAmy Lee\t\tAttendee\t9\nZoë van Dam\t\tAttendee\t9\nName\tJoined\tLeft\nPat Kay\t9\t10",
  "First name / Last name\tRoles\nAmy Lee\tStudent\nPat Kay\tNon-editing teacher\nZoë van Dam\tStudent",
  "Preferred Forename,Preferred Surname,Legal Forename,Legal Surname\nAmy,,Amelia,Lee\n,,Zoë,van Dam",
  "First name,Last name,Child's name\nSue,Lee,Amy Lee\nKim,van Dam,Zoë van Dam",
  "Name (parent),Name (pupil)\nSue Lee,Amy Lee\nKim van Dam,Zoë van Dam",
  "Student,Name\n1001,Amy Lee\n1002,Zoë van Dam",
  "Nom élève;Nom d'usage élève;Prénom élève\nLee;;Amy\nDam;van Dam;Zoë",
  "Nom responsable;Nom de famille enfant;Prénom enfant\nKay;Lee;Amy\nOrr;van Dam;Zoë",
  "1er Apellido;2º Apellido;Nombre\nLee;;Amy\nvan;Dam;Zoë",
  "name\tlongName\tforeName\nLeeAmy\tLee\tAmy\nDamZoe\tvan Dam\tZoë",
  "Nr.;Schüler*innen\n1;Lee, Amy\n2;van Dam, Zoë",
  "Year 4 class list\nTeacher: Pat Kay\nMr Orr\nGirls\nAmy Lee\nZoë van Dam\nTotal: 2",
  "Female\tAmy Lee\nFemale\tZoë van Dam",
  "Amy Lee March 1, 2017\nZoë van Dam April 2, 2017",
  "Amy,Lee,F\nZoë,van Dam,F",
  "Year 4\tAmy Lee\nYear 4\tZoë van Dam",
  "100234 Amy Lee 01/03/2017\nZoë van Dam 2 April 2017 - mum Kim",
  '"Lee, Amy" <amy@example.org>; Zoë van Dam <zoe@example.org>',
  "| Name | Age |\n|---|---|\n| Amy Lee | 8 |\n| Zoë van Dam | 9 |",
  workbook({ Staff: [["Name"], ["Pat Kay"]], Oak: [["Name"], ["Amy Lee"], ["Zoë van Dam"]] }),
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
  ["DE LA TOUR Zoé\nLY Tom", ["Zoé DE LA TOUR", "Tom LY"]],
  ["Nom Prénom;Classe\nMartin Léa;CE2", ["Léa Martin"]],
  ["Forename,Surname\nAMY,Lee", ["Amy Lee"]],
  ["Cole, Jr., Ben\nFox, Al, III", ["Ben Cole Jr.", "Al Fox III"]],
  ["Amy\tLee\nBen\tChild\nCy\tFox", ["Amy Lee", "Ben Child", "Cy Fox"]],
  ["Amy\tGirl\nBen\tBoy", ["Amy", "Ben"]],
  ["Student ID,Name\n1,Amy Lee\n2,Amy Lee", ["Amy Lee", "Amy Lee"]],
  ["Amy 1\nAmy 2\nStudent A\nSam Parent\n李明", ["Amy 1", "Amy 2", "Student A", "Sam Parent", "李明"]],
  ["Mr Cole\nMs Lee", ["Mr Cole", "Ms Lee"]],
])("reads %j, and reads its names again as they are", async (text, names) => {
  expect((await read(text)).names).toEqual(names);
  expect((await read(names.join("\n"))).names).toEqual(names);
});

it.each(["Parent name\tEmail\nSue Lee\ts@example.org", "Username\tWho\nalee\tAmy Lee"])(
  "does not guess under the headers of %j",
  async (text) => expect(await read(text)).toMatchObject({ code: "no-name-column" }),
);

it("says what is missing from a table with no names", async () =>
  expect(await read("1,a@example.org\n2,b@example.org")).toMatchObject({ code: "no-name-column" }));
