// How a teacher adds, renames, merges and removes pupils.
import { setApart } from "@jotto/engine/rules";
import type { Translator } from "@jotto/messages";
import { useMutation } from "@tanstack/react-query";
import { useState, type ComponentProps } from "react";
import { Button } from "@/ui/button";
import { ConfirmButton } from "@/ui/confirm";
import { Dialog } from "@/ui/dialog";
import { Select } from "@/ui/fields";
import { Form } from "@/ui/form";
import { Notice } from "@/ui/notice";
import { useTranslator } from "@/ui/translator";
import { RenameForm } from "../account/rename-form";
import { messageOf } from "@/client/failures";
import { useTRPC, useTRPCClient, type Outputs } from "@/client/trpc";
import { PictureTile } from "../play/pictures";
import type { Grid, Pupil } from "./class";
import { RosterField, useRoster } from "./roster-field";

export function OtherPupil({
  grid,
  besides,
  ...select
}: { grid: Grid; besides: Pupil } & ComponentProps<typeof Select>) {
  const t = useTranslator();
  return (
    <Select required {...select}>
      <option value="">{t("pupils.chooseAPupil")}</option>
      {grid.pupils.map(
        ({ id, name }) =>
          id !== besides.id && (
            <option key={id} value={id}>
              {name}
            </option>
          ),
      )}
    </Select>
  );
}

function describeRepeats(t: Translator, { added, already }: Outputs["class"]["addPupils"]): string {
  const names = t.format.list(already.map(setApart));
  return t("pupils.alreadyInTheClass", { count: added, names, known: already.length });
}

function AddPupilsForm({ classId, onClose }: { classId: string; onClose: () => void }) {
  const t = useTranslator();
  const roster = useRoster();
  const { mutate, data, isPending, error } = useMutation(useTRPC().class.addPupils.mutationOptions());
  const add = (names: string) =>
    mutate(
      { classId, roster: names },
      { onSuccess: ({ already }) => (already.length === 0 ? onClose() : roster.type("")) },
    );
  return (
    <Form onSubmit={() => roster.saveOnceSeen(add)}>
      <RosterField label={t("pupils.theirNames")} required roster={roster} />
      <Button type="submit" look="primary" busy={isPending || roster.busy}>
        {t("pupils.add")}
      </Button>
      <Notice>
        {roster.failure ??
          messageOf(t, error) ??
          (data && data.already.length > 0 && describeRepeats(t, data))}
      </Notice>
    </Form>
  );
}

export function AddPupils({ classId }: { classId: string }) {
  const t = useTranslator();
  const [open, setOpen] = useState(false);
  const onClose = () => setOpen(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>{t("pupils.addPupils")}</Button>
      <Dialog {...{ open, onClose }} title={t("pupils.addPupils")}>
        <AddPupilsForm {...{ classId, onClose }} />
      </Dialog>
    </>
  );
}

function describePictures(t: Translator, { pictures, taken, lockedOut }: Pupil): string {
  if (lockedOut) return t("pupils.lockedForAnHour");
  if (pictures.length > 0) return t("pupils.theirSecretPictures");
  return taken ? t("pupils.worksOnOneDevice") : t("pupils.noPicturesYet");
}

function SecretPictures({ classId, pupil }: { classId: string; pupil: Pupil }) {
  const t = useTranslator();
  const { mutate, isPending, error } = useMutation(useTRPC().class.resetPictures.mutationOptions());
  return (
    <div className="grid gap-2 rounded-md bg-wash p-3">
      <p className="text-sm font-semibold">{describePictures(t, pupil)}</p>
      <div className="flex items-center gap-3 empty:hidden">
        {pupil.pictures.map((picture) => (
          <PictureTile key={picture} picture={picture} />
        ))}
        {pupil.taken && (
          <ConfirmButton
            className="ml-auto"
            busy={isPending}
            title={t("pupils.resetPicturesOf", { name: setApart(pupil.name) })}
            description={t("pupils.choosesTwoNewOnes")}
            action={t("pupils.reset")}
            onConfirm={() => mutate({ classId, pupilId: pupil.id })}
          >
            {t("pupils.reset")}
          </ConfirmButton>
        )}
      </div>
      <Notice>{messageOf(t, error)}</Notice>
    </div>
  );
}

export function PupilDialog({ grid, pupil, onClose }: { grid: Grid; pupil: Pupil; onClose: () => void }) {
  const t = useTranslator();
  const trpc = useTRPC();
  const who = { classId: grid.id, pupilId: pupil.id };
  // An `onSuccess` passed to `mutate` is skipped once this dialog has gone, so it cannot close the next one.
  const done = { onSuccess: onClose };
  const api = useTRPCClient();
  const merge = useMutation(trpc.class.mergePupils.mutationOptions());
  const remove = useMutation(trpc.class.removePupil.mutationOptions());
  const enrol = useMutation(trpc.class.addPupils.mutationOptions());
  const [intoId, setIntoId] = useState("");
  const into = grid.pupils.find(({ id }) => id === intoId);
  const names = { name: setApart(pupil.name), into: setApart(into?.name ?? "") };
  return (
    <Dialog
      open
      onClose={onClose}
      title={pupil.name}
      description={!pupil.onRoster && t("pupils.nameWasTyped")}
    >
      <SecretPictures classId={grid.id} pupil={pupil} />
      <RenameForm
        name={pupil.name}
        maxLength={60}
        rename={(name) => api.class.renamePupil.mutate({ ...who, name })}
        onRenamed={onClose}
      />
      {grid.pupils.length > 1 && (
        <div className="flex items-end gap-2">
          <OtherPupil
            label={t("pupils.theSameChildAs")}
            grid={grid}
            besides={pupil}
            value={intoId}
            onChange={({ target }) => setIntoId(target.value)}
          />
          <ConfirmButton
            busy={!into || merge.isPending}
            title={t("pupils.mergeWith", names)}
            description={t("pupils.allGamesGoTo", names)}
            action={t("pupils.merge")}
            onConfirm={() => merge.mutate({ ...who, intoId }, done)}
          >
            {t("pupils.merge")}
          </ConfirmButton>
        </div>
      )}
      <Notice>{messageOf(t, merge.error ?? remove.error ?? enrol.error)}</Notice>
      {!pupil.onRoster && (
        <Button
          busy={enrol.isPending}
          onClick={() => enrol.mutate({ classId: grid.id, roster: pupil.name }, done)}
        >
          {t("pupils.putOnTheRoster")}
        </Button>
      )}
      <ConfirmButton
        title={t("pupils.removeName", names)}
        description={t("pupils.nameAndResultsGo")}
        action={t("pupils.remove")}
        onConfirm={() => remove.mutate(who, done)}
      >
        {t("pupils.removeFromTheClass")}
      </ConfirmButton>
    </Dialog>
  );
}
